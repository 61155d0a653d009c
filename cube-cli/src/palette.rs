//! A scheme in the colours that the terminal has, with the six kept apart.

use anstyle::{Ansi256Color, AnsiColor, RgbColor};
use anstyle_lossy::{palette::VGA, xterm_to_rgb};
use cubealg::draw::{Color, Scheme};
use termprofile::TermProfile;

/// The colours below this are the basic 16, whose shades each terminal picks for itself.
const BASIC: u8 = 16;
/// The basic colours are these many hues, each dim and bright.
const HUES: u8 = 8;

/// What to paint each face with.
pub fn palette(scheme: Scheme, terminal: TermProfile) -> [anstyle::Color; 6] {
    match terminal {
        TermProfile::TrueColor => scheme.faces.map(|Color(r, g, b)| RgbColor(r, g, b).into()),
        TermProfile::Ansi256 => {
            let fixed = (BASIC..=u8::MAX).map(Ansi256Color).collect();
            nearest_apart(scheme, fixed, |a, b| a == b).map(Into::into)
        }
        _ => {
            // Many themes make a hue's two shades nearly alike, and dark grey is a mask's colour.
            let basic = (0..BASIC).map(Ansi256Color);
            let basic = basic.filter(|&color| color != AnsiColor::BrightBlack.into()).collect();
            nearest_apart(scheme, basic, |a, b| a.0 % HUES == b.0 % HUES)
                .map(|color| color.into_ansi().expect("it is a basic colour").into())
        }
    }
}

/// Gives each face the nearest choice that is not `alike` one already taken. Close matches go first.
fn nearest_apart(
    scheme: Scheme,
    mut choices: Vec<Ansi256Color>,
    alike: fn(Ansi256Color, Ansi256Color) -> bool,
) -> [Ansi256Color; 6] {
    let mut palette = [choices[0]; 6];
    let mut wanted = scheme.faces.to_vec();
    while let Some((color, choice)) = wanted
        .iter()
        .flat_map(|&color| choices.iter().map(move |&choice| (color, choice)))
        .min_by_key(|&(color, choice)| distance(color, choice))
    {
        for face in (0..6).filter(|&face| scheme.faces[face] == color) {
            palette[face] = choice;
        }
        wanted.retain(|&other| other != color);
        choices.retain(|&other| !alike(other, choice));
    }
    palette
}

fn distance(color: Color, choice: Ansi256Color) -> u32 {
    let RgbColor(r, g, b) = xterm_to_rgb(choice, VGA);
    let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
    square(color.0, r) + square(color.1, g) + square(color.2, b)
}
