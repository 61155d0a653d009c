//! A picture and its options.

use crate::{Color, Mask, Scheme, Subject, View};
use cube_core::{AlgView, Step};

/// A cube to draw, and how. By default: the whole net, in WCA colours, on no background.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(crate) subject: Subject<'a>,
    pub(crate) view: View,
    pub(crate) mask: Option<Mask>,
    pub(crate) scheme: Scheme,
    pub(crate) style: Style<'a>,
}

/// The options that only SVG has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style<'a> {
    pub arrows: bool,
    pub width: Option<u32>,
    pub background: Option<Color>,
    pub title: Option<&'a str>,
}

impl<'a> Picture<'a> {
    /// A cube, or what an alg or scramble does to a solved one.
    pub fn new(subject: impl Into<Subject<'a>>) -> Self {
        Picture {
            subject: subject.into(),
            view: View::Net,
            mask: None,
            scheme: Scheme::WCA,
            style: Style::default(),
        }
    }

    /// The case that an alg solves.
    pub fn case(alg: impl Into<AlgView<'a>>) -> Self {
        Picture::new(Subject::case(alg.into()))
    }

    /// Picks the view.
    pub fn view(self, view: View) -> Self {
        Picture { view, ..self }
    }

    /// Greys out all but some pieces.
    pub fn mask(self, mask: impl Into<Mask>) -> Self {
        Picture { mask: Some(mask.into()), ..self }
    }

    /// Greys out what a step does not look at. See [`Mask::step`].
    pub fn step(self, step: Step) -> Self {
        self.mask(step)
    }

    /// Picks the colours.
    pub fn scheme(self, scheme: Scheme) -> Self {
        Picture { scheme, ..self }
    }

    /// Whether the SVG shows the [arrows](Picture::arrow_list) on the top face.
    pub fn arrows(mut self, arrows: bool) -> Self {
        self.style.arrows = arrows;
        self
    }

    /// The SVG's width in pixels. The height follows.
    pub fn width(mut self, pixels: u32) -> Self {
        self.style.width = Some(pixels);
        self
    }

    /// Fills the SVG's background.
    pub fn background(mut self, color: Color) -> Self {
        self.style.background = Some(color);
        self
    }

    /// What a screen reader says for the SVG. Any text is safe here.
    pub fn title(mut self, title: &'a str) -> Self {
        self.style.title = Some(title);
        self
    }
}
