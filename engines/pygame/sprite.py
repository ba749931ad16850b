"""Plays a seedkiln sheet or atlas in pygame. Copy this file into your game."""

import json
from pathlib import Path

import pygame


class Sprite:
    """The frames and animations of `NAME.json`. Open a window first."""

    def __init__(self, path: str | Path) -> None:
        sheet = json.loads(Path(path).read_text(encoding="utf-8"))
        self.meta = sheet["meta"]
        self.frames = sheet["frames"]
        self.tags = {tag["name"]: tag for tag in self.meta["frameTags"]}
        self.image = pygame.image.load(Path(path).with_name(self.meta["image"])).convert_alpha()
        self.animation: str | None = None
        self.frame = 0
        self.milliseconds = 0.0
        self.finished = False

    def play(self, animation: str) -> None:
        """Starts an animation such as "hero/walk", unless it is playing already."""
        if animation != self.animation or self.finished:
            self.frame = self.tags[animation]["from"]
            self.animation, self.milliseconds, self.finished = animation, 0.0, False

    def update(self, milliseconds: float) -> None:
        if self.animation is None:
            return
        tag = self.tags[self.animation]
        self.milliseconds += milliseconds
        while not self.finished and self.milliseconds >= self.frames[self.frame]["duration"]:
            self.milliseconds -= self.frames[self.frame]["duration"]
            if self.frame < tag["to"]:
                self.frame += 1
            elif "repeat" in tag:
                self.finished = True
            else:
                self.frame = tag["from"]

    def draw(self, surface: pygame.Surface, x: float, y: float, flip: bool = False) -> None:
        """Draws it with its pivot at `x`, `y`. With `flip`, it faces the other way."""
        frame = self.frames[self.frame]
        area, size, trim = frame["frame"], frame["sourceSize"], frame["spriteSourceSize"]
        picture = self.image.subsurface(area["x"], area["y"], area["w"], area["h"])
        left = int(frame["pivot"]["x"] * size["w"] + 0.5) - trim["x"]
        top = int(frame["pivot"]["y"] * size["h"] + 0.5) - trim["y"]
        if flip:
            picture, left = pygame.transform.flip(picture, True, False), area["w"] - left
        surface.blit(picture, (round(x) - left, round(y) - top))
