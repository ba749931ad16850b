//! Surfaces that are written as data: quiet floors, terrain and walls.
//!
//! A file names each surface, with these lines under it. Grids stand side by side under their line,
//! and a seed picks one.
//!
//! | Line | Gives |
//! |---|---|
//! | `like NAME` | whatever an earlier surface has and this one lacks |
//! | `material NAME LIGHTER CHROMA TURN` | the next ramp, from the table of materials |
//! | `fill L` | the letter of its plain colour |
//! | `pieces JOINT TOP FOOT ODD [round] [framed]` | a map of one tile, with a letter to each stone. Joints run between letters, and from a capital to its small letter |
//! | `pattern` | pixels that repeat over the tile |
//! | `marks FEWEST MOST` | small things to scatter, so many to a 16 px tile |
//! | `ripples COUNT` | a mark that moves, with a grid for each step |
//! | `ornaments` | larger things, for the odd tile |
//!
//! In grids, `0` to `5` are the first ramp from line to glint, `a` to `f` the second and `A` to `F`
//! the third. `#` is ink, `+` lightens, `-` darkens and `=` darkens twice.

use std::collections::BTreeMap;
use std::ops::Range;

use seedkiln_core::Seed;

use super::materials::{Ground, Shift};
use super::motif::{BLANK, DRAWN_SIZE, Motif, painted};
use super::patch::places;
use super::seeds::Seeds;
use super::tones::BASE;
use crate::Palette;
use crate::color::inks::Inks;
use crate::draw::canvas::{Canvas, Cell};
use crate::draw::data::DataFile;
use crate::draw::dice::Dice;
use crate::draw::raster::{Edges, Raster};

/// On a tile larger than this, pieces, patterns and marks grow no further.
const LARGEST_REPEAT: i32 = 64;
/// Places tried for a mark before it is left out.
const TRIES: usize = 12;
/// The share of pieces, among those clear of the border, that have another tone.
const ODD_PIECES: f64 = 0.3;

pub(crate) struct Surfaces(BTreeMap<&'static str, Surface>);

#[derive(Clone, Default)]
pub(crate) struct Surface {
    /// Each line's words, under its first.
    words: BTreeMap<&'static str, Vec<&'static str>>,
    motifs: BTreeMap<&'static str, Vec<Motif>>,
}

/// One square of a surface.
pub(crate) struct Square {
    pub(crate) size: i32,
    /// The shared seed picks all that touches the border.
    pub(crate) seeds: Seeds,
    /// The rows that its ornament may lie in, if it has one.
    pub(crate) ornament: Option<Range<i32>>,
    /// How far a liquid is through its loop, from 0 to 1.
    pub(crate) phase: f32,
}

impl Surfaces {
    /// For the library's own files, all of which the tests draw.
    pub(crate) fn built_in(file: DataFile) -> Self {
        let mut surfaces: BTreeMap<_, Surface> = BTreeMap::new();
        for heading in file.lines() {
            let (mut words, mut motifs) = (BTreeMap::new(), BTreeMap::new());
            for line in &heading.children {
                let mut all = line.text.split_whitespace();
                let key = all.next().unwrap_or_default();
                words.entry(key).or_insert_with(Vec::new).extend(all);
                motifs
                    .entry(key)
                    .or_insert_with(Vec::new)
                    .extend(Motif::side_by_side(&line.children));
            }
            let model = words.get("like").map(|name| &surfaces[name.join(" ").as_str()]);
            let mut surface = model.cloned().unwrap_or_default();
            surface.words.extend(words);
            surface.motifs.extend(motifs);
            surfaces.insert(heading.text, surface);
        }
        Self(surfaces)
    }

    pub(crate) fn get(&self, name: &str) -> &Surface {
        &self.0[name]
    }
}

impl Surface {
    pub(crate) fn has(&self, key: &str) -> bool {
        self.words.contains_key(key)
    }

    /// The number at this place after a line's first word, or else 0.
    pub(crate) fn number(&self, key: &str, at: usize) -> f32 {
        self.words(key).get(at).map_or(0.0, |word| word.parse().expect("a number"))
    }

    /// Lines with as many grids as each other pick the same one for the same seed.
    pub(crate) fn pick(&self, key: &str, seed: Seed) -> Option<&Motif> {
        let motifs = self.motifs(key);
        motifs.get(Dice::new(seed).whole(0..=motifs.len().max(1) as i32 - 1) as usize)
    }

    /// A ramp for each `material` line, tinted by the seed. `hue` recolours the first.
    pub(crate) fn inks(&self, hue: Option<f64>, seed: Seed, palette: &Palette) -> Inks {
        let mut inks = Inks::new(palette);
        for (at, name) in self.words("material").iter().enumerate().step_by(4) {
            let [lighter, chroma, turn] = [1, 2, 3].map(|step| self.number("material", at + step));
            let (shift, hue) = (Shift { lighter, chroma, turn }, hue.filter(|_| at == 0));
            inks.add(Ground::named(name).shifted_ramp(shift, hue, &seed.to_string(), palette));
        }
        inks
    }

    /// Only what the shared seed picks touches the border, so all squares that share it join.
    pub(crate) fn draw(&self, square: &Square) -> Canvas {
        let Square { size, seeds, .. } = *square;
        let fill = painted(self.letter("fill", 0), BASE);
        let mut canvas =
            Canvas::new(size as u32, size as u32).with_edges(Edges::Wrap).filled(Some(fill));
        if let Some(map) = self.pick("pieces", seeds.shared.child("pieces")) {
            self.lay(&mut canvas, map, seeds.own, fill);
        }
        if let Some(pattern) = self.pick("pattern", seeds.shared.child("pattern")) {
            let letter = |x, y| pattern.stretched([x, y], [DRAWN_SIZE * repeats(size); 2], size);
            canvas = canvas.map(|x, y| canvas.get(x, y).map(|cell| painted(letter(x, y), cell)));
        }
        self.scatter(&mut canvas, square, fill);
        canvas
    }

    fn lay(&self, canvas: &mut Canvas, map: &Motif, own: Seed, fill: Cell) {
        let size = canvas.width;
        let [joint, top, foot, odd] = [0, 1, 2, 3].map(|at| self.letter("pieces", at));
        let [is_round, is_framed] =
            ["round", "framed"].map(|it| self.words("pieces").contains(&it));
        let letters = map.size().map(|side| side * repeats(size));
        let pieces = canvas.map(|x, y| map.stretched([x, y], letters, size));
        let is_apart = |one: u8, next: u8| one != next && one.to_ascii_uppercase() != next;
        let straight = canvas.map(|x, y| {
            let [here, right, below] =
                [(0, 0), (1, 0), (0, 1)].map(|(dx, dy)| pieces.get(x + dx, y + dy));
            is_apart(here, right)
                || !here.eq_ignore_ascii_case(&below)
                || is_framed && x.max(y) == size - 1
        });
        let joints: Raster<bool> = straight.map(|x, y| {
            let flanked = |dx, dy| straight.get(x + dx, y + dy) || straight.get(x - dx, y - dy);
            straight.get(x, y) || is_round && flanked(1, 0) && flanked(0, 1)
        });
        let piece = |x, y| pieces.get(x, y).to_ascii_lowercase();
        let border = (0..size).flat_map(|at| [(at, 0), (at, -1), (0, at), (-1, at)]);
        let on_border =
            Vec::from_iter(border.filter(|&(x, y)| !joints.get(x, y)).map(|(x, y)| piece(x, y)));
        let is_odd: [bool; 128] = std::array::from_fn(|letter| {
            !on_border.contains(&(letter as u8))
                && Dice::new(own.nth(letter as u64)).chance(ODD_PIECES)
        });
        *canvas = canvas.map(|x, y| {
            let face = if is_odd[usize::from(piece(x, y))] { painted(odd, fill) } else { fill };
            Some(match () {
                () if joints.get(x, y) => painted(joint, fill),
                () if joints.get(x, y - 1) => painted(top, face),
                () if joints.get(x, y + 1) => painted(foot, face),
                () => face,
            })
        });
    }

    fn scatter(&self, canvas: &mut Canvas, square: &Square, fill: Cell) {
        let (size, mut dice) = (square.size, Dice::new(square.seeds.own.child("marks")));
        let zoom = (size.min(LARGEST_REPEAT) / DRAWN_SIZE).max(1);
        let mut is_free = canvas.map(|x, y| canvas.get(x, y) == Some(fill));
        // Finds room for a motif, and keeps later ones off it.
        let mut place = |dice: &mut Dice, motif: &Motif, rows: Range<i32>, needs_room: bool| {
            let [wide, tall] = motif.size().map(|side| side * zoom);
            let (right, bottom) = (size - 1 - wide, rows.end.min(size - 1) - tall);
            let top = rows.start.max(1);
            let covered = |[x, y]: [i32; 2]| {
                (y..y + tall).flat_map(move |y| (x..x + wide).map(move |x| (x, y)))
            };
            let corner = (0..TRIES)
                .take_while(|_| right >= 1 && bottom >= top)
                .map(|_| [dice.whole(1..=right), dice.whole(top..=bottom)])
                .find(|&corner| !needs_room || covered(corner).all(|(x, y)| is_free.get(x, y)))?;
            for (dx, dy) in places(3) {
                covered(corner).for_each(|(x, y)| is_free.set(x + dx - 1, y + dy - 1, false));
            }
            Some(corner)
        };
        let mut stamp = |motif: &Motif, [left, top]: [i32; 2]| {
            let [wide, tall] = motif.size().map(|side| side * zoom);
            for (x, y) in (0..tall).flat_map(|y| (0..wide).map(move |x| (x, y))) {
                let under = canvas.get(left + x, top + y).unwrap_or(fill);
                canvas.put(
                    left + x,
                    top + y,
                    painted(motif.stretched([x, y], [1; 2], zoom), under),
                );
            }
        };
        let ornament = self.pick("ornaments", square.seeds.own.child("ornament"));
        if let (Some(motif), Some(rows)) = (ornament, square.ornament.clone())
            && let Some(corner) = place(&mut dice, motif, rows, false)
        {
            stamp(motif, corner);
        }
        let area = (size * size) as f32 / (zoom * zoom * DRAWN_SIZE * DRAWN_SIZE) as f32;
        let count = |key, at| (self.number(key, at) * area).round() as i32;
        let steps = self.motifs("ripples");
        for number in 0..count("ripples", 0).max(i32::from(!steps.is_empty())) {
            let start = number as f32 * 0.4;
            let step = ((square.phase + start) * steps.len() as f32) as usize % steps.len();
            if let Some(corner) = place(&mut dice, &steps[0], 0..size, true) {
                stamp(&steps[step], corner);
            }
        }
        for number in 0..dice.whole(count("marks", 0)..=count("marks", 1)) {
            if let Some(motif) =
                self.pick("marks", square.seeds.own.child("mark").nth(number as u64))
                && let Some(corner) = place(&mut dice, motif, 0..size, true)
            {
                stamp(motif, corner);
            }
        }
    }

    fn words(&self, key: &str) -> &[&'static str] {
        self.words.get(key).map_or(&[], Vec::as_slice)
    }

    fn motifs(&self, key: &str) -> &[Motif] {
        self.motifs.get(key).map_or(&[], Vec::as_slice)
    }

    fn letter(&self, key: &str, at: usize) -> u8 {
        self.words(key).get(at).map_or(BLANK, |word| word.as_bytes()[0])
    }
}

fn repeats(size: i32) -> i32 {
    (size + LARGEST_REPEAT - 1) / LARGEST_REPEAT
}
