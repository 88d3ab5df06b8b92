from benchmarks.reading import request_sets, verdicts


def test_a_sample_of_each_public_set_is_read_as_labelled(shared):
    for name, cases in request_sets(shared):
        if name.startswith("chinatravel"):  # its labels may hold a party that the text does not
            continue
        sample = cases[:: len(cases) // 20]
        right = sum(dict(verdicts(case))["all four"] for case in sample)
        assert right >= len(sample) - 1, name
