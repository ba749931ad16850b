//! Lights a world: each pixel's sunlight picks an entry in its material's ramp.

use fearless_simd::{Level, dispatch};

use super::World;
use super::clouds::{NO_CLOUD, THIN_CLOUD};
use super::design::Texel;
use super::view::Spot;
use crate::color::oklch::Rgba;
use crate::draw::dither::checker;
use crate::draw::normals::{cross, dot, unit};
use crate::kinds::planet::body::Body;

/// Pixels shaded at once.
const RUN: usize = 32;
/// The material that clouds are.
pub(super) const CLOUD: i32 = 16;
const ALPHA: u32 = 0xff00_0000;
pub(super) const DAY: i32 = 3;
/// The sunlight from which it is dusk, shade and day.
const BANDS: [f32; 3] = [0.04, 0.27, 0.52];
/// How far the roughest ground moves those borders.
const RAGGEDNESS: f32 = 0.16;
/// Turns of the clouds for each of the ground.
const CLOUD_PACE: f32 = 1.5;

/// Up a shade for a slope that faces the light, and down one for a slope that faces away.
#[inline]
pub(super) fn relief_step(facing: f32) -> i32 {
    i32::from(facing > 32.0) - i32::from(facing < -32.0)
}

impl World {
    /// The columns by which a layer has moved after `turns`.
    fn shift(&self, turns: f32) -> u32 {
        (self.map_width - (turns * self.map_width as f32).round() as u32 % self.map_width)
            % self.map_width
    }

    #[inline]
    fn index(&self, spot: &Spot, shift: u32) -> usize {
        let column = spot.column + shift;
        (spot.row_start + column.min(column.wrapping_sub(self.map_width))) as usize
    }
}

/// What is the same for every pixel of one frame.
struct Lighting {
    light: [f32; 3],
    /// The light laid low, or relief would vanish under the sun.
    low: [f32; 3],
    /// The way that water faces where it gleams.
    mirror: [f32; 3],
    /// The light, grazing the rings so that both shadows fall where they can be seen.
    grazing: [f32; 3],
    ground_shift: u32,
    sky_shift: u32,
    /// From a pixel to the one whose cloud shades it, and to the one that tells a cloud's underside.
    cloud_steps: [isize; 2],
}

/// What lies under a run of pixels, in columns so that shading it vectorises.
struct Run {
    depth: [f32; RUN],
    per_girth: [f32; RUN],
    texels: [Texel; RUN],
    /// The cloud here, at the shading pixel and at the underside's.
    clouds: [[u8; RUN]; 3],
    ring_shadow: [u8; RUN],
}

impl World {
    fn lighting(&self, phase: f32, light: [f32; 3]) -> Lighting {
        let (view, axis) = (&self.view, self.view.axis());
        let low = unit([light[0] - 0.01, light[1] - 0.01, 0.0]);
        let sunward = |radii: f32| {
            let [x, y] = [low[0], low[1]]
                .map(|part| (part * (radii * view.radius).max(1.0)).round() as isize);
            y * view.size as isize + x
        };
        let flat = [light[0], light[1], 0.3 * light[2]];
        let lift = 0.4 * dot(light, axis) - dot(flat, axis);
        Lighting {
            light,
            low,
            mirror: unit([1.6 * light[0], 1.6 * light[1], 1.6 * light[2] + 1.0]),
            grazing: unit([0, 1, 2].map(|at: usize| flat[at] + lift * axis[at])),
            ground_shift: self.shift(phase),
            sky_shift: self.shift(phase * CLOUD_PACE),
            cloud_steps: [sunward(0.055), -sunward(0.036)],
        }
    }

    #[inline(always)]
    fn gather(
        &self,
        lighting: &Lighting,
        picture: &[Rgba],
        [left, row]: [usize; 2],
        count: usize,
        run: &mut Run,
    ) {
        let start = row * self.view.size + left;
        let spots = &self.spots[start..start + count];
        // Alone in its loop, so that many of these scattered reads are under way at once.
        for (texel, spot) in run.texels.iter_mut().zip(spots) {
            *texel = self.ground[self.index(spot, lighting.ground_shift)];
        }
        for ((depth, per_girth), spot) in run.depth.iter_mut().zip(&mut run.per_girth).zip(spots) {
            (*depth, *per_girth) = (spot.depth, spot.per_girth);
        }
        let steps = [0, lighting.cloud_steps[0], lighting.cloud_steps[1]];
        for (clouds, step) in run.clouds.iter_mut().zip(steps) {
            let first = start.wrapping_add_signed(step);
            *clouds = match picture.get(first..).and_then(<[Rgba]>::first_chunk::<RUN>) {
                Some(pixels) => {
                    std::array::from_fn(|at| (u32::from_le_bytes(pixels[at]) >> 24) as u8)
                }
                None => std::array::from_fn(|at| {
                    picture.get(first.wrapping_add(at)).map_or(NO_CLOUD, |pixel| pixel[3])
                }),
            };
        }
        if let Some(rings) = &self.rings {
            for (at, shadow) in run.ring_shadow[..count].iter_mut().enumerate() {
                let place = [self.view.offset(left + at), self.view.offset(row), run.depth[at]];
                *shadow = rings.shade(place, lighting.grazing).into();
            }
        }
    }

    /// Each pixel's place in `colors`.
    #[inline(always)]
    fn shade(&self, lighting: &Lighting, [left, row]: [usize; 2], run: &Run) -> [i32; RUN] {
        let &Lighting { light, low, mirror, .. } = lighting;
        let (view, axis) = (&self.view, self.view.axis());
        let (low_east, low_up) = (cross(axis, low), dot(low, axis));
        let (x, y, pixel) = (view.offset(left), view.offset(row), 1.0 / view.radius);
        let dither = if view.radius < 10.0 { 0.0 } else { (0.9 * pixel).max(0.012) };
        let mut entries = [0; RUN];
        for (at, entry) in entries.iter_mut().enumerate() {
            let place = [x + at as i32 as f32 * pixel, y, run.depth[at]];
            let (texel, column) = (run.texels[at], left as i32 + at as i32);
            let blur = dither * checker(column, row as i32);
            let rough = f32::from(texel.rough) * (RAGGEDNESS / 127.0);
            let sunlight = dot(place, light) + blur;
            let (cloud, is_shaded) = (run.clouds[0][at], run.clouds[1][at] != NO_CLOUD);

            let is_underside = run.clouds[2][at] < cloud;
            let sky_band = band(sunlight + 0.06 + 0.5 * rough);
            let sky_level = sky_band + i32::from((sky_band >= DAY - 1) & !is_underside)
                - i32::from(is_underside & (cloud == THIN_CLOUD) & (sky_band == DAY - 1));

            let material = texel.material(row as i32 + column);
            let east = f32::from(texel.slope[0]) * dot(place, low_east);
            let north = f32::from(texel.slope[1]) * (low_up - dot(place, axis) * dot(place, low));
            let gleam = dot(place, mirror) + 0.2 * (rough + 1.5 * blur);
            let change = relief_step(-(east + north) * run.per_girth[at])
                + i32::from((material < i32::from(self.glossy)) & (gleam > 0.972))
                - i32::from(is_shaded)
                - 2 * i32::from(run.ring_shadow[at]);
            // Only night itself may reach the first entry, where lamps are lit.
            let ground_band = band(sunlight + rough);
            let level = if ground_band == 0 { 0 } else { (ground_band + change).clamp(1, DAY + 1) };
            *entry = if cloud == NO_CLOUD { 5 * material + level } else { 5 * CLOUD + sky_level };
        }
        entries
    }

    #[inline(always)]
    fn draw_globe(&self, lighting: &Lighting, picture: &mut [Rgba]) {
        let colors = self.colors.as_flattened();
        let mut run = Run {
            depth: [0.0; RUN],
            per_girth: [0.0; RUN],
            texels: [Texel::default(); RUN],
            clouds: [[NO_CLOUD; RUN]; 3],
            ring_shadow: [0; RUN],
        };
        let size = self.view.size;
        let rows = || {
            self.view
                .spans
                .iter()
                .enumerate()
                .map(|(row, span)| row * size + span.start..row * size + span.end)
        };
        // Until the last pass, alpha holds each pixel's cloud, for its neighbours to read.
        for row in rows() {
            for (pixel, spot) in picture[row.clone()].iter_mut().zip(&self.spots[row]) {
                pixel[3] = self.sky[self.index(spot, lighting.sky_shift)];
            }
        }
        for (row, span) in self.view.spans.iter().enumerate() {
            for left in span.clone().step_by(RUN) {
                let count = RUN.min(span.end - left);
                self.gather(lighting, picture, [left, row], count, &mut run);
                let entries = self.shade(lighting, [left, row], &run);
                for (pixel, &entry) in
                    picture[row * size + left..][..count].iter_mut().zip(&entries)
                {
                    let kept = u32::from_le_bytes(*pixel) & ALPHA;
                    *pixel =
                        (u32::from_le_bytes(colors[entry as usize]) & !ALPHA | kept).to_le_bytes();
                }
            }
        }
        for row in rows() {
            for pixel in &mut picture[row] {
                *pixel = (u32::from_le_bytes(*pixel) | ALPHA).to_le_bytes();
            }
        }
    }
}

#[inline(always)]
fn band(sunlight: f32) -> i32 {
    i32::from(sunlight > BANDS[0]) + i32::from(sunlight > BANDS[1]) + i32::from(sunlight > BANDS[2])
}

impl Body for World {
    fn draw(&self, phase: f32, light: [f32; 3], picture: &mut [Rgba]) {
        let lighting = self.lighting(phase, light);
        dispatch!(Level::new(), _ => self.draw_globe(&lighting, picture));
        self.air.iter().for_each(|air| air.draw(light, picture));
        self.rings.iter().for_each(|rings| rings.draw(lighting.grazing, picture));
    }

    fn normals(&self, phase: f32) -> Option<Vec<[f32; 3]>> {
        let (view, axis, shift) = (&self.view, self.view.axis(), self.shift(phase));
        let normal = |(index, spot): (usize, &Spot)| {
            let place =
                [view.offset(index % view.size), view.offset(index / view.size), spot.depth];
            let Some(texel) = self.ground.get(self.index(spot, shift)) else { return place };
            let [east, north] = texel.slope.map(|rise| f32::from(rise) / 160.0 * spot.per_girth);
            let (to_east, height) = (cross(place, axis), dot(axis, place));
            [0, 1, 2].map(|at: usize| {
                place[at] - east * to_east[at] - north * (axis[at] - height * place[at])
            })
        };
        let mut normals: Vec<[f32; 3]> = self.spots.iter().enumerate().map(normal).collect();
        self.rings.iter().for_each(|rings| rings.face(&mut normals));
        Some(normals)
    }

    fn radius(&self) -> f32 {
        self.view.radius
    }

    fn bytes(&self) -> usize {
        let extras = self.air.as_ref().map_or(0, |air| air.bytes())
            + self.rings.as_ref().map_or(0, |rings| rings.bytes());
        size_of_val(&self.spots[..]) + size_of_val(&self.ground[..]) + self.sky.len() + extras
    }
}
