"""A stand-in for a model that writes stories: new sentences every time, and never the length asked for."""

import random
import re

from roadcrew import ScriptedModel

NOUNS = ["fox", "mill", "river", "lantern", "baker", "owl", "bridge", "key", "storm", "garden", "letter"]
NOUNS += ["drum", "hill", "boat", "clock", "seed"]
VERBS = ["found", "carried", "watched", "painted", "lost", "mended", "followed", "opened", "hid", "counted"]
HAN = "山水风云花鸟鱼虫春夏秋冬东西南北天地日月星河灯船桥门窗书画猫狗走看听说笑跑找"


def sentence(dice, language):
    if language == "zh":
        return "".join(dice.choices(HAN, k=7)) + "，" + "".join(dice.choices(HAN, k=6)) + "。"
    a, b, c, d, e = dice.sample(NOUNS, 5)
    return f"The {a} {dice.choice(VERBS)} a {b} {c} and {dice.choice(VERBS)} his {d} {e}."


class Storyteller(ScriptedModel):
    """Writes `factor` times the length asked for. `dress` alters a passage, `edit` the editor's reply."""

    def __init__(
        self, factor=1.0, dress=lambda text: text, edit=None, rewrite=(), seed=1, revision=None, **settings
    ):
        super().__init__(respond=lambda request: self.reply_to(request.text), **settings)
        self.factor, self.dress, self.edit, self.rewrite = factor, dress, edit or {}, list(rewrite)
        self.dice, self.revision = random.Random(seed), revision or {}

    def reply_to(self, prompt):
        language = "zh" if re.search("请用|用中文|以上是", prompt) else "en"
        if parts := re.search(r"These are (\d+) parts|故事的(\d+)个部分", prompt):
            names = [
                sentence(self.dice, language)[: 6 if language == "zh" else 18] for _ in range(number(parts))
            ]
            title = "灯塔" if language == "zh" else "The Lamp"
            return {"title": title, "subheadings": names, "corrections": [], **self.edit}
        if re.search("Say what must change|必须改什么", prompt):
            return {"rewrite": self.rewrite, **self.revision}
        if events := re.search(r"exactly (\d+) |恰好(\d+)个", prompt):
            plot = [sentence(self.dice, language) for _ in range(number(events))]
            return {"characters": "Mo", "setting": "Here", "events": plot}
        asked = number(re.search(r"(?:about|of|in) (\d+) (?:more )?words|(?:约|一段|请用)(\d+)字", prompt))
        count = max(1, round(asked * self.factor / (15 if language == "zh" else 11)))
        gap = "" if language == "zh" else " "
        lines = [sentence(self.dice, language) + ("\n\n" if at % 3 == 2 else gap) for at in range(count)]
        return self.dress("".join(lines).strip())


def number(match):
    return int(match[1] or match[2])
