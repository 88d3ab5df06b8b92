"""Places, hours, money, cities, weather and travel. Nothing here knows of models."""
