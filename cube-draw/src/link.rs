//! Links to Twizzle, the alg player of the cubing.js project.

use core::fmt;
use cube_core::AlgView;

/// A link that plays an alg in Twizzle, to display.
///
/// ```
/// # use {cube_core::AlgBuf, cubealg_draw::Twizzle};
/// let alg: AlgBuf = "R U'".parse()?;
/// assert_eq!(Twizzle::new(&alg).to_string(), "https://alpha.twizzle.net/edit/?alg=R+U%27");
/// # Ok::<(), cube_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Twizzle<'a> {
    alg: AlgView<'a>,
    ends_solved: bool,
}

impl<'a> Twizzle<'a> {
    /// Plays the alg from a solved cube.
    pub fn new(alg: impl Into<AlgView<'a>>) -> Self {
        Twizzle { alg: alg.into(), ends_solved: false }
    }

    /// Plays the alg from the case that it solves.
    pub fn case(alg: impl Into<AlgView<'a>>) -> Self {
        Twizzle { alg: alg.into(), ends_solved: true }
    }
}

/// Escapes the two characters of standard notation that a URL does not take as they are.
struct Query<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl fmt::Write for Query<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| match c {
            ' ' => self.0.write_char('+'),
            '\'' => self.0.write_str("%27"),
            _ => self.0.write_char(c),
        })
    }
}

impl fmt::Display for Twizzle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The editor knows cubes up to the 7x7. The explorer takes any, as the depths of its cuts.
        let n = self.alg.size().get();
        write!(f, "https://alpha.twizzle.net/{}/?alg=", if n <= 7 { "edit" } else { "explore" })?;
        fmt::write(&mut Query(f), format_args!("{}", self.alg))?;
        if self.ends_solved {
            f.write_str("&setup-anchor=end")?;
        }
        match n {
            3 => Ok(()),
            ..=7 => write!(f, "&puzzle={n}x{n}x{n}"),
            _ => {
                f.write_str("&puzzle-description=c")?;
                (1..=n / 2).try_for_each(|cut| write!(f, "+f+{}", (n - 2 * cut) as f64 / n as f64))
            }
        }
    }
}
