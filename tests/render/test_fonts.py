from roadcrew.render import fonts


def test_the_font_has_every_character_that_is_taken_for_granted():
    assert [
        code
        for first, last in fonts.EVERYDAY
        for code in range(first, last + 1)
        if code not in fonts._covered()
    ] == []


def test_a_script_with_no_glyphs_is_romanised_and_the_rest_is_kept():
    assert fonts.printable("서울 你好 é สวัสดี 🎉") == "서울 你好 é swasdi"
