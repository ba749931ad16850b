"""pygame loads, draws and plays a kit of every kind. `check` runs this."""

import contextlib
import json
import os
import re
import runpy
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

import pygame

from sprite import Sprite

ROOT = Path(__file__).resolve().parents[2]
SEEDKILN = Path(os.environ.get("SEEDKILN", ROOT / "target/debug/seedkiln")).resolve()
GAME = tempfile.TemporaryDirectory()
KIT = Path(GAME.name, "assets")


def setUpModule():
    subprocess.run([SEEDKILN, "bake", ROOT / "engines/every-kind.toml", "--out", KIT], check=True)
    unittest.addModuleCleanup(GAME.cleanup)


def assets():
    return json.loads((KIT / "manifest.json").read_text())["assets"]


def paths(*roles):
    return [KIT / file["path"] for asset in assets() for file in asset["files"] if file["role"] in roles]


def drawn(draw):
    surface = pygame.Surface((400, 400))
    surface.fill("magenta")
    draw(surface)
    return surface


class Kit(unittest.TestCase):
    def setUp(self):
        pygame.init()
        pygame.display.set_mode((320, 180))

    def expect(self, sprite, own, number):
        """It must look like this frame of its own sheet, placed by the slice, which Sprite does not read."""
        area, pivot = own.frames[number]["frame"], own.meta["slices"][0]["keys"][0]["pivot"]
        place, area = (200 - pivot["x"], 200 - pivot["y"]), [area[key] for key in "xywh"]
        expected = drawn(lambda surface: surface.blit(own.image, place, area))
        for flip in (False, True):
            seen = drawn(lambda surface, flip=flip: sprite.draw(surface, 200, 200, flip))
            seen = pygame.transform.flip(seen, flip, False)
            self.assertTrue(seen.get_buffer().raw == expected.get_buffer().raw, (own.meta["image"], number, flip))

    def test_every_frame_of_every_sheet_is_drawn_about_its_pivot(self):
        sheets = [Sprite(path) for path in paths("frames") if not path.name.startswith("sprites")]
        self.assertGreater(len(sheets), 15)
        for sprite in sheets:
            for number in range(len(sprite.frames)):
                sprite.frame = number
                self.expect(sprite, sprite, number)

    def test_an_atlas_plays_what_its_members_own_sheets_hold(self):
        endings = set()
        for page in KIT.glob("textures/sprites*.json"):
            for name in (name for name in Sprite(page).tags if "/" in name):
                sprite, own = Sprite(page), Sprite(page.with_name(name.split("/")[0] + ".json"))
                tag = own.tags[name]
                sprite.play(name)
                for number in range(tag["from"], tag["to"] + 1):
                    sprite.update(own.frames[number]["duration"] / 2)
                    self.expect(sprite, own, number)
                    sprite.update(own.frames[number]["duration"] / 2)
                self.assertEqual(sprite.finished, "repeat" in tag)
                self.expect(sprite, own, tag["to" if sprite.finished else "from"])
                endings.add(sprite.finished)
        self.assertEqual(endings, {True, False})

    def test_every_picture_and_sound_loads_at_its_size(self):
        for asset in assets():
            path = KIT / asset["files"][0]["path"]
            if "width" in asset:
                self.assertEqual(pygame.image.load(path).size, (asset["width"], asset["height"]))
            elif "seconds" in asset:
                self.assertAlmostEqual(pygame.Sound(path).get_length(), asset["seconds"], 3)

    def test_the_truetype_font_has_the_pixels_of_the_baked_glyphs(self):
        font, glyphs = pygame.Font(KIT / "textures/plain.ttf", 12), pygame.image.load(KIT / "textures/plain.png")
        metrics = (KIT / "textures/plain.fnt").read_text()
        for letter in "AgŁźÉ4":
            area = re.search(rf"char id={ord(letter)} +x=(\d+) +y=(\d+) +width=(\d+) +height=(\d+)", metrics)
            pictures = [font.render(letter, False, "white"), glyphs.subsurface([int(n) for n in area.groups()])]
            pictures = [picture.convert_alpha() for picture in pictures]
            seen, expected = (one.subsurface(one.get_bounding_rect()) for one in pictures)
            self.assertEqual(seen.size, expected.size)
            self.assertEqual(*(pygame.image.tobytes(one, "RGBA")[3::4] for one in (seen, expected)))

    def test_the_program_in_the_manual_draws_and_ends(self):
        page = (ROOT / "docs/engines/pygame.md").read_text()
        recipe, program = (textwrap.dedent(block) for block in re.findall(r"```\w+\n(.*?)```", page, re.DOTALL))
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            Path("seedkiln.toml").write_text(recipe)
            subprocess.run([SEEDKILN, "bake"], check=True)
            pygame.quit()
            pygame.init()
            pygame.event.post(pygame.Event(pygame.KEYDOWN))
            pygame.time.set_timer(pygame.QUIT, 1000, loops=1)
            Path("main.py").write_text(program)
            names = runpy.run_path("main.py")
        screen = names["screen"]
        pygame.image.save(pygame.transform.scale_by(screen, 3), ROOT / "target/pygame.png")
        for x in (140, 190):
            self.assertNotEqual(screen.get_at((x, 160)), names["desert"].get_at((x, 160)))
        self.assertTrue(pygame.mixer.get_busy())
