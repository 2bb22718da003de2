//! What one run on one case says about why a program is wrong.

/// What a program made of an input with one case.
pub struct Reply<'a> {
    pub is_right: bool,
    /// The items that it printed, or none if it didn't finish.
    pub items: Vec<&'a str>,
}

/// How a reply bears on a misreading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// A program with the misreading would not reply so.
    Refuted,
    /// It could, but the misreading plays no part in this reply.
    Allowed,
    /// The reply is wrong in the way that the misreading predicts.
    Shown,
}

impl Reply<'_> {
    /// The fit of a misreading that lets wrong answers through, given whether this is one of them.
    pub fn shows(&self, is_let_through: bool) -> Fit {
        match (self.is_right, is_let_through) {
            (true, _) => Fit::Allowed,
            (false, true) => Fit::Shown,
            (false, false) => Fit::Refuted,
        }
    }

    /// The fit of a misreading that loses the answer to some cases, given whether this is one of
    /// them. A program with no answer may crash or print anything.
    pub fn misses(&self, is_lost: bool) -> Fit {
        if is_lost && self.is_right { Fit::Refuted } else { self.shows(is_lost) }
    }
}

/// One way of getting a problem wrong. Entries that share an id are its variants.
pub struct Misreading {
    pub id: &'static str,
    /// Two sentences: what the program does, and which rule it misses.
    pub sentence: &'static str,
    pub fit: Fit,
    pub is_of_method: bool,
}

/// Something that a person would notice about a case.
pub struct Feature {
    pub id: &'static str,
    /// The rest of "inputs in which …". That of an amount is followed by a number.
    pub phrase: &'static str,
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
    Amount,
}

/// A problem's misreadings and features, which it lists in the same order for every case.
#[derive(Default)]
pub struct Clues {
    pub misreadings: Vec<Misreading>,
    /// Of two features that divide the runs alike, the first is named.
    pub features: Vec<Feature>,
}

impl Clues {
    /// Adds a misreading with the fit of each of its variants. One variant has to fit every run.
    pub fn misreading(&mut self, id: &'static str, sentence: &'static str, variants: &[Fit]) {
        for &fit in variants {
            self.misreadings.push(Misreading { id, sentence, fit, is_of_method: false });
        }
    }

    /// Adds a misreading that is another method, which no slip on one line could be.
    pub fn method(&mut self, id: &'static str, sentence: &'static str, variants: &[Fit]) {
        for &fit in variants {
            self.misreadings.push(Misreading { id, sentence, fit, is_of_method: true });
        }
    }

    /// Adds the misreading that any problem can have: the right values in the wrong form.
    pub fn output_format(&mut self, fit: Fit) {
        let sentence = "The program finds the right values, but prints them in another form than \
                        the statement asks for. Every word, space and line of an output counts.";
        self.misreading("output-format", sentence, &[fit]);
    }

    pub fn feature(&mut self, id: &'static str, phrase: &'static str, holds: bool) {
        self.features.push(Feature { id, phrase, kind: FeatureKind::Plain, value: holds.into() });
    }

    pub fn hazard(&mut self, id: &'static str, phrase: &'static str, holds: bool) {
        self.features.push(Feature { id, phrase, kind: FeatureKind::Hazard, value: holds.into() });
    }

    /// Adds an amount. The runs show from which value on it matters.
    pub fn amount(&mut self, id: &'static str, phrase: &'static str, value: u64) {
        self.features.push(Feature { id, phrase, kind: FeatureKind::Amount, value });
    }
}
