//! From names to cards: a title decides its emblem, and the emblem decides the card's gift.

use seedkiln::{Card, Fact, Recipe, Seed, Sheet};
use seedkiln_examples::Fallible;

use crate::rules::{Gift, Stats};

const DECK_SIZE: usize = 40;
const COSTS: [usize; 10] = [1, 2, 3, 4, 6, 1, 2, 3, 5, 2];
const RARITY_BY_COST: [&str; 6] = ["common", "common", "uncommon", "rare", "epic", "legendary"];
/// Letters to a line in the large card's banner, which holds two lines.
pub const TITLE_LETTERS: usize = 15;

pub struct Design {
    pub title: String,
    pub stats: Stats,
    pub small: Sheet,
    /// Not made yet: forty large cards would hold up the start.
    pub large: (Card, Seed),
}

/// Puts each title on the recipe's frame for its rarity.
pub fn design(recipe: &Recipe) -> Fallible<Vec<Design>> {
    let mut titles = recipe.asset("names.titles")?.names()?;
    titles.retain(|title| wrap(title, TITLE_LETTERS).len() <= 2);
    titles.truncate(DECK_SIZE);
    let cost = |number: usize| COSTS[number % COSTS.len()];
    let design = |(number, title): (usize, String)| {
        let frame = recipe.asset(&format!("card.{}", RARITY_BY_COST[cost(number) - 1]))?;
        let (card, seed) = (frame.settings::<Card>()?.title(title.as_str()), frame.seed());
        let small = card.render(seed)?;
        let stats = Stats::new(number, cost(number), gift(&small));
        Ok(Design { title, stats, small, large: (card.size([168, 231]), seed) })
    };
    titles.into_iter().enumerate().map(design).collect()
}

fn gift(card: &Sheet) -> Gift {
    let Some(Fact::Text(emblem)) = card.fact("emblem") else { return Gift::Might };
    match emblem.as_str() {
        "shield" | "tower" | "helm" | "tree" => Gift::Guard,
        "arrow" | "wolf" | "bolt" | "sword" | "star" => Gift::Swift,
        "eye" | "book" | "owl" | "moon" | "crystal" => Gift::Seer,
        "heart" | "potion" | "drop" | "sun" => Gift::Mend,
        "flame" | "skull" | "dragon" | "snowflake" => Gift::Smite,
        _ => Gift::Might,
    }
}

/// Breaks text at spaces into lines of at most so many letters.
pub fn wrap(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < letters => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RECIPE;

    #[test]
    fn the_recipe_has_forty_assets_and_no_warning() {
        let recipe = Recipe::parse(RECIPE).unwrap();
        assert!(recipe.assets().count() >= 40 && recipe.warnings().is_empty());
    }

    #[test]
    fn titles_come_from_the_card_template_and_emblems_from_the_titles() {
        let recipe = Recipe::parse(RECIPE).unwrap();
        let names = recipe.asset("names.titles").unwrap().names().unwrap();
        let deck = design(&recipe).unwrap();
        assert_eq!(deck.len(), DECK_SIZE);
        for Design { title, small, large, .. } in deck {
            assert!(names.contains(&title));
            let large = large.0.render(large.1).unwrap();
            let alone = Card::new().title(title.as_str()).size(48).render(Seed::from(7)).unwrap();
            assert_eq!([small.fact("emblem"), large.fact("emblem")], [alone.fact("emblem"); 2]);
        }
    }
}
