"""The reader: from words to changes of the brief."""
