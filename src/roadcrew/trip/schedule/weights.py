"""What the scheduler trades against what. A city's leading sights are worth about 1 each."""

from dataclasses import dataclass, fields


@dataclass(frozen=True, slots=True)
class Weights:
    # What a day pays.
    minute_moving: float = 0.005
    km_across_town: float = 0.04  # discourages zigzags, even quick ones by taxi
    ride: float = 0.12  # the wait and the fuss, which a walk has not
    minute_waiting: float = 0.004
    minute_slept_in: float = 0.005
    minute_weary: float = 0.005
    minute_off_mealtime: float = 0.0015
    minute_moved: float = 0.005  # from where the last version had it
    reordered: float = 1.0  # for leaving the sketch's order
    long_on_the_road: float = 1.5  # for a day trip that spends over a third of its day there
    flaw: float = 10.0  # for breaking one of the checker's rules

    # What it gains.
    sketched: float = 3.0  # for keeping a stop of the sketch
    required: float = 25.0
    rest: float = 0.25  # for spending a long wait at the hotel
    extra_course: float = 0.7  # a breakfast, a tea or a snack

    # The share of a visit's worth that is lost at the wrong time of day.
    not_at_night: float = 0.8
    not_at_opening: float = 0.4
    not_at_its_best: float = 0.3

    # Sketching. Detours weigh less here, so that no sight is dropped only to save a ride.
    sketch_minute_moving: float = 0.003
    sketch_km: float = 0.022
    sight_due: float = 0.6  # each of those that the day's free hours call for
    full_day: float = 1.3
    evening_out: float = 0.3
    next_in_outing: float = 0.15
    next_door: float = 0.2  # or the same streets would need a second journey, another day
    against_outing: float = 0.45
    as_good_a_day: float = 0.15  # within this, an outing takes the day that others have least use for

    # The share of its worth that a sight keeps.
    same_kind_again: float = 0.8
    in_the_rain: float = 0.5
    may_be_shut: float = 0.02
    day_trip_with_luggage: float = 0.3

    # Meals.
    km_to_a_meal: float = 0.16
    over_the_cap: float = 3.0  # a restaurant that costs more than a meal may
    km_out_of_the_way: float = 0.16  # to lunch, which breaks into the day; half as much to dinner
    there_twice: float = 0.5  # eating in a market that is visited at another hour
    unnamed_meal: float = 0.1  # an area, in place of a restaurant
    deserted_at_dinner: float = 0.6
    others_diet: float = 0.5  # a meat-free kitchen, for those who did not ask for one
    noted_kitchen: float = 0.15
    local_cooking: float = 0.12
    signature_dish: float = 0.3  # the city's first; later ones count for less
    dish_again: float = 0.3
    craving: float = 0.6
    firm_craving: float = 3.0

    def __post_init__(self) -> None:
        if negative := [one.name for one in fields(self) if getattr(self, one.name) < 0]:
            raise ValueError(f"A weight is a size, and cannot be negative: {', '.join(negative)}.")
        lost = (self.not_at_night, self.not_at_opening, self.not_at_its_best)
        kept = (self.same_kind_again, self.in_the_rain, self.may_be_shut, self.day_trip_with_luggage)
        if max(*lost, *kept) > 1:
            raise ValueError("A share of a sight's worth cannot be more than 1.")
        if not self.reordered < self.sketched < self.flaw < self.required:
            raise ValueError("These must rise in turn: reordered, sketched, flaw, required.")


WEIGHTS = Weights()
