//! The recipe's pictures and names, and the horde's colours.

use macroquad::prelude::{FilterMode, Texture2D};
use seedkiln::{
    Cache, Color, Creature, Generator, Noise, NoiseType, Recipe, Seed, SettingError, Vector,
};
use seedkiln_examples::{Fallible, Pose, Sprite};

use crate::rules::{Breed, Foe, Stride};

/// A part of a creature, and its colour in each of four clans.
type Dyes = (&'static str, [[u8; 3]; 4]);
/// Cold and dark, so that the rider stands out in a crowd.
const CLOTH: Dyes = ("cloth", [[52, 84, 160], [146, 88, 152], [40, 120, 100], [50, 52, 70]]);
const COAT: Dyes = ("coat", [[108, 64, 44], [62, 66, 74], [84, 54, 44], [132, 86, 56]]);

pub struct Art {
    /// Idle, walk, trot and gallop.
    pub rider: Vec<Sprite>,
    pub grass: Vec<Sprite>,
    pub earth: Sprite,
    pub pond: Sprite,
    /// The variants of each `Prop`, in its order.
    pub props: Vec<Vec<Sprite>>,
    pub dust: Vec<Sprite>,
    pub spark: Sprite,
    pub magic: Sprite,
    pub heart: Sprite,
    pub skull: Sprite,
    pub arrow: Sprite,
    pub panel: Sprite,
    /// Soft white patches that tile, for sunburnt grass and the shadows of clouds.
    pub patches: Texture2D,
    /// The rider's, and then each wave's leader's.
    pub names: Vec<String>,
    /// The stride and liveries of each `Breed`, in its order.
    horde: [(Stride, Vec<Livery>); 3],
    cache: Cache,
}

/// One foe's polygons in one colour. As a `Generator`, it lets the cache hold finished sprites.
#[derive(Clone, PartialEq, Hash)]
struct Livery(Vector);

impl Generator for Livery {
    type Output = Sprite;

    fn generate(&self, seed: Seed) -> Result<Sprite, SettingError> {
        self.0.render(seed).map(Sprite::new)
    }

    fn bytes(sprite: &Sprite) -> usize {
        sprite.sheet.rgba().len()
    }
}

impl Art {
    pub fn new(recipe: &Recipe) -> Fallible<Self> {
        let one = |id: &str| Sprite::load(recipe, id);
        let all = |id: &str| Sprite::variants(recipe, id);
        let gaits = ["idle", "walk", "trot", "gallop"];
        let props = ["tree", "pine", "bush", "rock", "tuft", "flower", "tent"];
        Ok(Self {
            rider: gaits
                .iter()
                .map(|gait| one(&format!("creature.rider-{gait}")))
                .collect::<Fallible<_>>()?,
            grass: all("tile.grass")?,
            earth: one("autotile.earth")?,
            pond: one("autotile.pond")?,
            props: props.iter().map(|id| all(&format!("prop.{id}"))).collect::<Fallible<_>>()?,
            dust: all("particles.dust")?,
            spark: one("particles.spark")?,
            magic: one("particles.magic")?,
            heart: one("icon.heart")?,
            skull: one("icon.skull")?,
            arrow: one("icon.arrow")?,
            panel: one("panel.wood")?,
            patches: patches(recipe.seed().child("patches"))?,
            names: recipe.asset("names.riders")?.names()?,
            horde: horde(recipe)?,
            cache: Cache::new(16 << 20),
        })
    }

    /// Draws a foe. Each livery is rendered when it is first seen, and shared from then on.
    pub fn draw_foe(&self, foe: &Foe, pose: Pose) {
        let (stride, liveries) = &self.horde[foe.breed as usize];
        let sprite = self.cache.get(&liveries[foe.look % liveries.len()], Seed::default());
        let frame = stride.frame(foe.body.distance / stride.length);
        let pose = Pose { flip: foe.body.faces_left, ..pose };
        sprite.expect("liveries are checked at the start").draw_posed(frame, pose);
    }
}

fn patches(seed: Seed) -> Fallible<Texture2D> {
    const SIDE: u16 = 512;
    let noise = Noise::new(NoiseType::Gradient).cell(128.0).octaves(5).tile(u32::from(SIDE).into());
    let mut heights = vec![0.0; usize::from(SIDE).pow(2)];
    noise.field(seed)?.grid([0, 0], SIDE.into(), &mut heights);
    // Three flat steps suit pixel art better than a blur.
    let pixel = |height: &f32| [255, 255, 255, (height * 14.0).clamp(0.0, 3.0) as u8 * 85];
    let rgba: Vec<u8> = heights.iter().flat_map(pixel).collect();
    let texture = Texture2D::from_rgba8(SIDE, SIDE, &rgba);
    texture.set_filter(FilterMode::Nearest);
    Ok(texture)
}

/// Every variant of the recipe's foes in every dye.
fn horde(recipe: &Recipe) -> Fallible<[(Stride, Vec<Livery>); 3]> {
    let color = |[red, green, blue]: [u8; 3]| Color::rgb(red, green, blue);
    let dress = |breed| -> Fallible<_> {
        let (id, parts): (_, &[_]) = match breed {
            Breed::Raider => ("creature.raider", &[CLOTH, COAT]),
            Breed::Spearman => ("creature.spearman", &[CLOTH]),
            Breed::Wolf => ("creature.wolf", &[COAT]),
        };
        let asset = recipe.asset(id)?;
        let mut liveries = Vec::new();
        for variant in asset.variants() {
            let polygons = variant.settings::<Creature>()?.vector(variant.seed())?;
            for clan in 0..4 {
                let dye = |all: Vector, (part, dyes): &Dyes| all.recolor(part, color(dyes[clan]));
                let dyed = parts.iter().fold(polygons.clone(), dye);
                dyed.check()?;
                liveries.push(Livery(dyed));
            }
        }
        Ok((Stride::of(&asset.sheet()?), liveries))
    };
    Ok([dress(Breed::Raider)?, dress(Breed::Spearman)?, dress(Breed::Wolf)?])
}

#[test]
fn a_hundred_foes_share_a_few_sheets_that_all_differ() {
    let recipe = Recipe::parse(crate::RECIPE).unwrap();
    let [(stride, raiders), ..] = horde(&recipe).unwrap();
    let baked = recipe.asset("creature.raider").unwrap().sheet().unwrap();
    // With no window to upload to, the cache is given the polygons themselves.
    let (cache, mut pictures) = (Cache::new(16 << 20), std::collections::BTreeSet::new());
    for Livery(polygons) in raiders.iter().cycle().take(100) {
        let sheet = cache.get(polygons, Seed::default()).unwrap();
        // The baked stride fits only if the frames match.
        assert_eq!((sheet.frames(), stride.frames), (baked.frames(), baked.frames().len()));
        pictures.insert(sheet.rgba().to_vec());
    }
    assert_eq!((pictures.len(), cache.stats().misses, cache.stats().hits), (20, 20, 80));
}
