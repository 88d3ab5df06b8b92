"""Open-Meteo, with made-up seasons."""

import datetime as dt
from math import copysign, cos, tau


def forecast(services, request):
    assert "start_date" not in request.fields and 0 <= int(request.fields["forecast_days"]) <= 16
    first = services.today or dt.date.today()
    dates = [first + dt.timedelta(days) for days in range(int(request.fields["forecast_days"]))]
    return _daily(request, dates, [services.rain.get(date, 0) for date in dates])


def archive(services, request):
    first, last = (dt.date.fromisoformat(request.fields[name]) for name in ("start_date", "end_date"))
    assert "forecast_days" not in request.fields and first <= last <= dt.date.today() - dt.timedelta(5)
    assert "probability" not in request.fields["daily"]
    dates = [first + dt.timedelta(days) for days in range((last - first).days + 1)]
    return _daily(request, dates, [20 if date.toordinal() % 4 == 0 else 0 for date in dates])


def _daily(request, dates, rain):
    assert request.fields["timezone"] == "auto"
    lat = float(request.fields["latitude"])
    swing = [-copysign(10, lat) * cos(tau * (date.timetuple().tm_yday - 20) / 365) for date in dates]
    means = [round(30 - abs(lat) * 0.4 + degrees, 1) for degrees in swing]
    columns = {
        "temperature_2m_min": [mean - 4 for mean in means],
        "temperature_2m_max": [mean + 4 for mean in means],
        "precipitation_sum": rain,
        "precipitation_probability_max": [90 if mm else 5 for mm in rain],
    }
    asked = {name: columns[name] for name in request.fields["daily"].split(",")}
    return {"daily": {"time": list(map(str, dates)), **asked}}
