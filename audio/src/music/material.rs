//! The themes and chords of a piece, and the phrases that each section makes of them.

use seedkiln_core::Seed;

use super::form::{Outline, Role};
use super::harmony::Harmony;
use super::motif::Origin;
use super::phrase::{Goal, OPENING, Phrase, Writer};
use super::progression::{Symbols, realize, symbols};
use super::variation::Device;
use super::{Brief, Ending, any};

/// How the motif changes when the theme is played again, and when it returns.
const ADORNED: &[Device] = &[Device::Rhythm, Device::Ornament, Device::Ornament];
const TURNED: &[Device] = &[Device::Ornament, Device::Tail];

/// Semitones to the keys that a contrast may move to.
const OTHER_KEYS: [i32; 4] = [3, -4, 2, -3];

/// What a piece's sections are made from.
pub(super) struct Material<'a> {
    writer: Writer<'a>,
    /// The first two bars of the tune.
    theme: Phrase,
    /// The chords of the theme's question and answer, and of an answer that surely ends at home.
    question: Vec<Harmony>,
    answer: Vec<Harmony>,
    last_answer: Vec<Harmony>,
    /// The theme's two phrases and the contrast's, once they have been played.
    stated: [Option<Phrase>; 2],
    contrast: Vec<Phrase>,
    is_full_length: bool,
}

impl<'a> Material<'a> {
    pub(super) fn new(brief: &'a Brief, is_full_length: bool, seed: Seed) -> Self {
        let Brief { scale, motif, style, .. } = brief;
        let ceiling = motif.degrees.iter().copied().fold(scale.len(), i32::max);
        let mut writer = Writer { brief, random: seed.random(), ceiling };
        let own = if scale.home().is_major() { style.major_themes } else { style.minor_themes };
        let themes = brief.texture.themes(&mut writer.random).unwrap_or(own);
        let mut question = symbols(any(themes, &mut writer.random));
        if realize(brief, &question, 0)[7].is_home() {
            question[6..].fill("c");
        }
        if motif.origin != Origin::Seed && brief.chart.is_none() {
            fit_to_motif(&mut writer, &mut question);
        }
        let closed = |close: &'static str| {
            let mut answer = [&question[..OPENING], &symbols(close)].concat();
            // A dominant at the end of the opening still goes where it was heading.
            if question[OPENING - 1] == "D" {
                answer[OPENING] = question[OPENING];
            }
            realize(brief, &answer, 0)
        };
        let last_answer = closed(any(style.closes, &mut writer.random));
        let question = realize(brief, &question, 0);
        let is_vamp = writer.random.chance(style.vamps);
        let answer = if is_vamp { question.clone() } else { last_answer.clone() };
        let (theme, _) = writer.opening(motif, given_or(brief, 0, &question));
        Self {
            writer,
            theme,
            question,
            answer,
            last_answer,
            stated: [None, None],
            contrast: Vec::new(),
            is_full_length,
        }
    }

    /// A section's phrases, of which the first is number `first` in the piece.
    pub(super) fn phrases(&mut self, outline: Outline, first: usize, peaks: bool) -> Vec<Phrase> {
        let brief = self.writer.brief;
        let chords =
            [given_or(brief, first, &self.question), given_or(brief, first + 1, &self.answer)];
        let ask = if peaks { Goal::Climax } else { Goal::Question };
        let mut phrases = match outline.role {
            Role::Interlude => chords.map(|chords| Phrase { chords, tune: Vec::new() }).to_vec(),
            Role::Contrast => self.contrast(first, peaks),
            Role::Solo => {
                let idea = self.writer.new_idea();
                let (opening, _) = self.writer.opening(&idea, chords[0].clone());
                let adorned = self.writer.varied(&opening, ADORNED);
                vec![
                    self.writer.continued(&opening, &idea, &chords[0], Goal::Question),
                    self.writer.continued(
                        &adorned,
                        &idea,
                        &chords[1],
                        if peaks { ask } else { Goal::Answer },
                    ),
                ]
            }
            role => {
                let devices = match role {
                    Role::Again => [ADORNED, &[]],
                    Role::Return => [&[], TURNED],
                    // A short piece has no later chance to vary its motif.
                    _ if !self.is_full_length => [&[], ADORNED],
                    _ => [&[][..]; 2],
                };
                // The motif is first heard whole, so a theme does not bend it toward a peak.
                let ask = if self.stated[0].is_some() { ask } else { Goal::Question };
                vec![
                    self.restated(devices[0], &chords[0], ask),
                    self.restated(devices[1], &chords[1], Goal::Answer),
                ]
            }
        };
        phrases.truncate(outline.phrases);
        phrases
    }

    /// A phrase that opens with the theme. Left plain, it is the same each time.
    fn restated(&mut self, devices: &[Device], chords: &[Harmony], goal: Goal) -> Phrase {
        let memory = &mut self.stated[usize::from(goal == Goal::Answer)];
        let is_plain = devices.is_empty() && goal != Goal::Climax;
        if let Some(stated) = memory.as_ref().filter(|stated| is_plain && stated.chords == chords) {
            return stated.clone();
        }
        let opening = self.writer.varied(&self.theme, devices);
        let motif = &self.writer.brief.motif;
        let phrase = self.writer.continued(&opening, motif, chords, goal);
        if is_plain {
            memory.get_or_insert_with(|| phrase.clone());
        }
        phrase
    }

    /// A second idea that starts away from home, perhaps in another key, and leads back.
    fn contrast(&mut self, first: usize, peaks: bool) -> Vec<Phrase> {
        let brief = self.writer.brief;
        // A long piece would wear one contrast out, so it is played only twice.
        if !self.contrast.is_empty() && brief.chart.is_none() {
            return std::mem::take(&mut self.contrast);
        }
        let random = &mut self.writer.random;
        // A drone on the tonic would grate against another key.
        let may_modulate = self.is_full_length && brief.scale.len() == 7 && !brief.has_drone();
        let modulates = may_modulate && random.chance(brief.style.modulates);
        let shift = if modulates { any(&OTHER_KEYS, random) } else { 0 };
        let mut bridge = symbols(any(brief.style.bridges, random));
        let outward = given_or(brief, first, &realize(brief, &bridge, shift));
        bridge[6..].fill("c");
        let mut back = realize(brief, &bridge, shift);
        if modulates {
            // A plain chord of the new key, and then the old key's dominant.
            let plain = if bridge[OPENING] == "D" { "4" } else { bridge[OPENING] };
            back[OPENING..6].copy_from_slice(&realize(brief, &[plain; 2], shift));
            back[6..].copy_from_slice(&realize(brief, &["D"; 2], 0));
        }
        let back = given_or(brief, first + 1, &back);
        let idea = self.writer.new_idea();
        let (opening, _) = self.writer.opening(&idea, outward.clone());
        self.contrast = vec![
            self.writer.continued(&opening, &idea, &outward, Goal::Question),
            self.writer.continued(
                &opening,
                &idea,
                &back,
                if peaks { Goal::Climax } else { Goal::Question },
            ),
        ];
        self.contrast.clone()
    }

    /// Makes the piece's last phrase, which is number `at`, end at home or lead back to the start.
    pub(super) fn end(&mut self, last: &mut Phrase, ending: Ending, at: usize) {
        let brief = self.writer.brief;
        let (chords, goal) = match ending {
            Ending::Closed => {
                let mut chords = given_or(brief, at, &self.last_answer);
                chords[6..].copy_from_slice(&realize(brief, &["1"; 2], 0));
                (chords, Goal::Answer)
            }
            Ending::Open if brief.chart.is_some() => return,
            Ending::Open if !last.chords[7].is_home() && last.chords[7].shift == 0 => return,
            Ending::Open => (self.question.clone(), Goal::Question),
        };
        *last = match last.tune.is_empty() {
            true => Phrase { chords, tune: Vec::new() },
            false => self.restated(if at == 0 { &[] } else { TURNED }, &chords, goal),
        };
    }
}

/// The chart's chords for a phrase, if there is a chart.
fn given_or(brief: &Brief, phrase: usize, own: &[Harmony]) -> Vec<Harmony> {
    brief.chart.as_ref().map_or_else(|| own.to_vec(), |chart| chart.bars(4 * phrase, 4))
}

/// Gives a motif that may not bend the home chord, and then the chord that suits it best.
fn fit_to_motif(writer: &mut Writer<'_>, question: &mut Symbols) {
    let brief = writer.brief;
    let mut seconds = ["2", "3", "4", "5", "6", "7", "1"];
    writer.random.shuffle(&mut seconds[..6]);
    let cost = |second: &&str| {
        let (_, cost) =
            writer.opening(&brief.motif, realize(brief, &["1", "1", second, second], 0));
        (cost / 5.0) as u64
    };
    let second = seconds.into_iter().min_by_key(cost).unwrap_or("1");
    question[..OPENING].copy_from_slice(&["1", "1", second, second]);
}
