//! What one run on one case says about why a program is wrong.
//!
//! A diagnosis sees only inputs and outputs, so its words say what those look like. They never say
//! what the code does.

/// What a program made of an input with one case.
#[derive(Default)]
pub struct Reply<'a> {
    /// Whether its values are right, if perhaps in the wrong form.
    pub is_right: bool,
    /// The items that it printed, or none if it didn't finish.
    pub items: &'a [&'a str],
    /// The code of the checker's reason against those.
    pub reason: Option<&'static str>,
}

/// How a reply bears on a misreading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// The reply is right, and a program with the misreading would have been wrong.
    Refuted,
    /// The misreading plays no part in the reply.
    Neutral,
    /// The reply is wrong in the way that the misreading predicts.
    Shown,
}

impl Reply<'_> {
    /// The fit of a misreading that says what a wrong reply is like, but not when there is one.
    pub fn shows(&self, is_alike: bool) -> Fit {
        if is_alike && !self.is_right { Fit::Shown } else { Fit::Neutral }
    }

    /// The fit of a misreading that predicts the whole reply.
    pub fn matches(&self, is_as_predicted: bool) -> Fit {
        if self.is_right && !is_as_predicted { Fit::Refuted } else { self.shows(is_as_predicted) }
    }
}

/// An id, a summary, the rest of "The wrong outputs …", and the fit of each variant.
pub type Entry<'a> = (&'static str, &'static str, &'static str, &'a [Fit]);

/// One variant of a way of getting a problem wrong.
pub struct Misreading {
    pub id: &'static str,
    pub summary: &'static str,
    /// What the outputs look like, then the rule. `{}` stands for [`Clues::example`].
    pub text: &'static str,
    pub fit: Fit,
    /// Whether many faults give such outputs, so that a sharp condition would say more.
    pub is_symptom: bool,
}

/// Something that a person would notice about a case.
pub struct Feature {
    pub id: &'static str,
    /// The rest of "inputs in which …", or for an amount of "inputs with …".
    pub phrase: &'static str,
    /// What to know about such inputs. It may be empty.
    pub advice: &'static str,
    pub kind: FeatureKind,
    /// The amount, or else 1 if the case has the feature and 0 if not.
    pub value: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FeatureKind {
    /// A program that can't cope with it fails on most cases that have it.
    Plain,
    /// It only makes a failure possible, as a number that overflows often does no harm.
    Hazard,
    /// The runs show from which value on it matters. This is the phrase with `{}` for that value.
    Amount(&'static str),
}

/// The case written as a program might expect it. A right reply to it shows that the program does.
pub struct Rewrite {
    pub id: &'static str,
    pub summary: &'static str,
    pub sentence: &'static str,
    pub input: String,
}

/// What a problem makes of a reply. It lists the same things in the same order for every case, and
/// of two that fit equally well the first is named.
#[derive(Default)]
pub struct Clues {
    pub misreadings: Vec<Misreading>,
    pub features: Vec<Feature>,
    pub rewrites: Vec<Rewrite>,
    /// The ids that stand for another method, which no slip on one line could be.
    pub methods: &'static [&'static str],
    /// The part of the reply that shows its misreading.
    pub example: String,
}

impl Clues {
    pub fn add_misreadings(&mut self, entries: &[Entry]) {
        self.add(entries, false);
    }

    pub fn add_symptoms(&mut self, entries: &[Entry]) {
        self.add(entries, true);
    }

    pub fn add(&mut self, entries: &[Entry], is_symptom: bool) {
        for &(id, summary, text, fits) in entries {
            let variant = |&fit| Misreading { id, summary, text, fit, is_symptom };
            self.misreadings.extend(fits.iter().map(variant));
        }
    }

    /// Each has an id, whether the case has it, its phrase and its advice.
    pub fn add_features(&mut self, entries: &[(&'static str, bool, &'static str, &'static str)]) {
        for &(id, holds, phrase, advice) in entries {
            let (kind, value) = (FeatureKind::Plain, holds.into());
            self.features.push(Feature { id, phrase, advice, kind, value });
        }
    }

    pub fn add_hazard(&mut self, id: &'static str, holds: bool, phrase: &'static str) {
        let (kind, value) = (FeatureKind::Hazard, holds.into());
        self.features.push(Feature { id, phrase, advice: "", kind, value });
    }

    /// Each has an id, its value in the case, its phrase, and its phrase for a measured bound.
    pub fn add_amounts(&mut self, entries: &[(&'static str, u64, &'static str, &'static str)]) {
        for &(id, value, phrase, measured) in entries {
            let kind = FeatureKind::Amount(measured);
            self.features.push(Feature { id, phrase, advice: "", kind, value });
        }
    }
}
