//! The RinkWorks pattern language, as the JavaScript of skeeto/fantasyname reads it.

use std::str::CharIndices;

use seedkiln_core::SettingError;

use super::Draft;
use super::pattern_tables::table;
use crate::engine::{Graph, Label, Node};
use crate::letters::fold;

const LONGEST_PATTERN: usize = 20_000;
const DEEPEST: usize = 32;
/// Draws from the tables, which cost 1 each.
const MOST_DRAWS: usize = 32;

/// Alternatives, each a sequence.
type Choice = Vec<Vec<Item>>;

struct Item {
    /// `!` and `~`, outermost first.
    prefixes: String,
    atom: Atom,
}

enum Atom {
    Letter(char),
    Table(&'static str),
    Group(Choice),
}

pub(super) fn draft(text: &str) -> Result<Draft, SettingError> {
    if text.len() > LONGEST_PATTERN {
        let help = format!("use at most {LONGEST_PATTERN} bytes, or `syllables`");
        return Err(SettingError::new("the pattern is too long", help));
    }
    let choice = parse(&mut text.char_indices(), None, 0)?;
    let draws = most_draws(&choice);
    if draws > MOST_DRAWS {
        let message = format!("the pattern is too large: one name may draw {draws} parts");
        return Err(SettingError::new(message, format!("draw at most {MOST_DRAWS}")));
    }
    let mut graph = Graph::new();
    let start = build(&mut graph, &choice, false, Graph::FINISH);
    graph.link(Graph::START, Label::Skip, 0, start);
    let draft = Draft::whole(&graph, draws)?;
    Ok(Draft { capitals: Some(graph), ..draft })
}

/// Reads up to the bracket that closes `opener`, or else to the end.
fn parse(
    rest: &mut CharIndices<'_>,
    opener: Option<(usize, char)>,
    depth: usize,
) -> Result<Choice, SettingError> {
    let closer = opener.map(|(_, bracket)| if bracket == '(' { ')' } else { '>' });
    let is_literal = closer == Some(')');
    let (mut choice, mut sequence, mut prefixes) = (Vec::new(), Vec::new(), String::new());
    loop {
        let next = rest.next();
        if next.map(|(_, c)| c) == closer {
            choice.push(sequence);
            return Ok(choice);
        }
        let (at, c) = next.or(opener).unwrap_or_default();
        let fault = |message: &str, help: &str| {
            Err(SettingError::new(message, help).in_text(at..at + c.len_utf8()))
        };
        let expected = closer.map(|closer| format!("close the group with `{closer}`"));
        let expected = || expected.as_deref().unwrap_or("remove it, or open a group before it");
        let atom = match c {
            _ if next.is_none() => return fault(&format!("`{c}` is never closed"), expected()),
            ')' | '>' => return fault(&format!("`{c}` matches no open bracket"), expected()),
            '(' | '<' if depth == DEEPEST => {
                return fault("groups nest too deeply", &format!("nest at most {DEEPEST}"));
            }
            _ if c.is_control() => {
                return fault("a name cannot hold a control character", "write it on one line");
            }
            '|' => {
                choice.push(std::mem::take(&mut sequence));
                prefixes.clear();
                continue;
            }
            '!' | '~' if !is_literal => {
                prefixes.push(c);
                continue;
            }
            '(' | '<' => Atom::Group(parse(rest, Some((at, c)), depth + 1)?),
            _ => table(c).filter(|_| !is_literal).map_or(Atom::Letter(c), Atom::Table),
        };
        sequence.push(Item { prefixes: std::mem::take(&mut prefixes), atom });
    }
}

fn most_draws(choice: &Choice) -> usize {
    let draws = |item: &Item| match &item.atom {
        Atom::Letter(_) => 0,
        Atom::Table(_) => 1,
        Atom::Group(inner) => most_draws(inner),
    };
    choice.iter().map(|sequence| sequence.iter().map(draws).sum()).max().unwrap_or(0)
}

/// The node from which `choice` leads to `to`.
fn build(graph: &mut Graph, choice: &Choice, is_reversed: bool, to: Node) -> Node {
    let fork = graph.node();
    for sequence in choice {
        let prepend = |to, item| build_item(graph, item, is_reversed, to);
        let items = sequence.iter();
        let start =
            if is_reversed { items.fold(to, prepend) } else { items.rev().fold(to, prepend) };
        graph.link(fork, Label::Skip, 0, start);
    }
    fork
}

fn build_item(graph: &mut Graph, item: &Item, mut is_reversed: bool, mut to: Node) -> Node {
    let mut first = matches!(item.atom, Atom::Letter(letter) if letter.is_uppercase());
    let mut last = false;
    for prefix in item.prefixes.chars() {
        match prefix {
            '~' => is_reversed = !is_reversed,
            _ if is_reversed => last = true,
            _ => first = true,
        }
    }
    if first || last {
        to = graph.before(Label::Close { first, last }, to);
    }
    let start = match &item.atom {
        Atom::Letter(letter) => graph.word(&fold(*letter).to_string(), to),
        Atom::Group(choice) => build(graph, choice, is_reversed, to),
        Atom::Table(entries) => {
            let fork = graph.node();
            for entry in entries.split_whitespace() {
                let backwards: String = entry.chars().rev().collect();
                let word = graph.word(if is_reversed { &backwards } else { entry }, to);
                graph.link(fork, Label::Skip, 1, word);
            }
            fork
        }
    };
    if first || last { graph.before(Label::Open, start) } else { start }
}
