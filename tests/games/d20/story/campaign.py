"""A table that plays a campaign, for the tests."""

from gamenight.games.d20.adventure.campaigns import ADVENTURES
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.story.cues import cue
from tests.games.d20.scenes import GEESE
from tests.harness.play import Play

HEROES = "## Heroes\n- Wren, elf\n- Hob, fighter\n- Marl, cleric\n- Isk, wizard\n"


class Campaign(Play):
    """Three players, with Wren, Hob and Marl. Isk is the GM's."""

    def __init__(self, text=GEESE, **options):
        super().__init__(GAME, adventure=text, options=options)

    def gm(self, kind, /, rolls=None, **fields):
        return self.do(self.host, {"type": kind, **fields}, rolls)

    def by(self, player, kind, /, **fields):
        return self.do(self.players[player], {"type": kind, **fields})

    def go_on(self, times=1):
        for _ in range(times):
            self.gm("go_on")
        return self

    def scene(self, name):
        return next(scene for scene in self.state.encounters if scene.name == name)

    def open(self, name):
        self.gm("open_scene", scene=self.scene(name).id)
        return self

    def end_fight(self, *, won):
        if won:
            for monster in self.state.stage.monsters:
                self.gm("edit_monster", monster=monster.id, hp=0)
        else:
            for hero in self.state.heroes:
                self.gm("correct_hero", hero=hero.id, hp=0)
        self.gm("end_fight")

    def paste(self, text):
        """Returns how it was read."""
        state = self.copy()
        ctx = self.context()
        check = ADVENTURES.read(state, text, {}, ctx)
        self.keep(state, ctx)
        GAME.check(self.state)
        return check

    def markdown(self):
        return ADVENTURES.page(self.state, "A table").text()

    @property
    def cue(self):
        coming = cue(self.state)
        return coming and coming.label

    @property
    def told(self):
        return [each.text for each in self.state.progress.told]


def playing(scenes):
    """Four heroes, in the first of these scenes."""
    return Campaign(f"# Test\n{HEROES}\n## Session 1\n{scenes}").go_on()
