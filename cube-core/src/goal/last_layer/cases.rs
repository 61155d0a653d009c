//! The 21 PLL and 57 OLL cases, each defined by a well-known alg that solves it.

use super::{Named, Step};
use crate::{
    alg::Alg,
    text::{Cursor, UnknownName},
};
use core::{fmt, str::FromStr};

macro_rules! pll {
    ($($name:ident $alg:literal)+) => {
        /// A case of permuting the last layer. Reads and displays as `T`, `Jb`; `jb perm` is read too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Pll {
            $(#[doc = concat!("`", $alg, "`")] $name,)+
        }

        impl Pll {
            /// The cases, in alphabetical order.
            pub const ALL: [Pll; 21] = [$(Pll::$name),+];

            /// The name, such as `T` or `Jb`.
            pub const fn name(self) -> &'static str {
                [$(stringify!($name)),+][self as usize]
            }
        }

        pub(super) static PLL: Named<21> = Named::new(Step::PLL, [$($alg),+]);
    };
}

pll! {
    Aa "x R' U R' D2 R U' R' D2 R2 x'"
    Ab "x R2 D2 R U R' D2 R U' R x'"
    E "x' R U' R' D R U R' D' R U R' D R U' R' D' x"
    F "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"
    Ga "R2 U R' U R' U' R U' R2 U' D R' U R D'"
    Gb "R' U' R U D' R2 U R' U R U' R U' R2 D"
    Gc "R2 U' R U' R U R' U R2 U D' R U' R' D"
    Gd "R U R' U' D R2 U' R U' R' U R' U R2 D'"
    H "M2 U M2 U2 M2 U M2"
    Ja "R' U L' U2 R U' R' U2 R L"
    Jb "R U R' F' R U R' U' R' F R2 U' R'"
    Na "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"
    Nb "R' U R U' R' F' U' F R U R' F R' F' R U' R"
    Ra "R U' R' U' R U R D R' U' R D' R' U2 R'"
    Rb "R2 F R U R U' R' F' R U2 R' U2 R"
    T "R U R' U' R' F R2 U' R' U' R U R' F'"
    Ua "M2 U M U2 M' U M2"
    Ub "M2 U' M U2 M' U' M2"
    V "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"
    Y "F R U' R' U' R U R' F' R U R' U' R' F R F'"
    Z "M' U M2 U M2 U M' U2 M2"
}

pub(super) static OLL: Named<57> = Named::new(
    Step::OLL,
    [
        /* 1 */ "R U2 R2 F R F' U2 R' F R F'",
        /* 2 */ "F R U R' U' F' f R U R' U' f'",
        /* 3 */ "f R U R' U' f' U' F R U R' U' F'",
        /* 4 */ "f R U R' U' f' U F R U R' U' F'",
        /* 5 */ "r' U2 R U R' U r",
        /* 6 */ "r U2 R' U' R U' r'",
        /* 7 */ "r U R' U R U2 r'",
        /* 8 */ "r' U' R U' R' U2 r",
        /* 9 */ "R U R' U' R' F R2 U R' U' F'",
        /* 10 */ "R U R' U R' F R F' R U2 R'",
        /* 11 */ "r U R' U R' F R F' R U2 r'",
        /* 12 */ "M' R' U' R U' R' U2 R U' M",
        /* 13 */ "F U R U' R2 F' R U R U' R'",
        /* 14 */ "R' F R U R' F' R F U' F'",
        /* 15 */ "r' U' r R' U' R U r' U r",
        /* 16 */ "r U r' R U R' U' r U' r'",
        /* 17 */ "R U R' U R' F R F' U2 R' F R F'",
        /* 18 */ "r U R' U R U2 r2 U' R U' R' U2 r",
        /* 19 */ "M U R U R' U' M' R' F R F'",
        /* 20 */ "r U R' U' M2 U R U' R' U' M'",
        /* 21 */ "R U2 R' U' R U R' U' R U' R'",
        /* 22 */ "R U2 R2 U' R2 U' R2 U2 R",
        /* 23 */ "R2 D' R U2 R' D R U2 R",
        /* 24 */ "r U R' U' r' F R F'",
        /* 25 */ "F' r U R' U' r' F R",
        /* 26 */ "R U2 R' U' R U' R'",
        /* 27 */ "R U R' U R U2 R'",
        /* 28 */ "r U R' U' M U R U' R'",
        /* 29 */ "R U R' U' R U' R' F' U' F R U R'",
        /* 30 */ "F R' F R2 U' R' U' R U R' F2",
        /* 31 */ "R' U' F U R U' R' F' R",
        /* 32 */ "L U F' U' L' U L F L'",
        /* 33 */ "R U R' U' R' F R F'",
        /* 34 */ "R U R2 U' R' F R U R U' F'",
        /* 35 */ "R U2 R2 F R F' R U2 R'",
        /* 36 */ "L' U' L U' L' U L U L F' L' F",
        /* 37 */ "F R' F' R U R U' R'",
        /* 38 */ "R U R' U R U' R' U' R' F R F'",
        /* 39 */ "L F' L' U' L U F U' L'",
        /* 40 */ "R' F R U R' U' F' U R",
        /* 41 */ "R U R' U R U2 R' F R U R' U' F'",
        /* 42 */ "R' U' R U' R' U2 R F R U R' U' F'",
        /* 43 */ "F' U' L' U L F",
        /* 44 */ "F U R U' R' F'",
        /* 45 */ "F R U R' U' F'",
        /* 46 */ "R' U' R' F R F' U R",
        /* 47 */ "F' L' U' L U L' U' L U F",
        /* 48 */ "F R U R' U' R U R' U' F'",
        /* 49 */ "r U' r2 U r2 U r2 U' r",
        /* 50 */ "r' U r2 U' r2 U' r2 U r'",
        /* 51 */ "F U R U' R' U R U' R' F'",
        /* 52 */ "R U R' U R U' B U' B' R'",
        /* 53 */ "r' U' R U' R' U R U' R' U2 r",
        /* 54 */ "r U R' U R U' R' U R U2 r'",
        /* 55 */ "R U2 R2 U' R U' R' U2 F R F'",
        /* 56 */ "r U r' U R U' R' U R U' R' r U' r'",
        /* 57 */ "R U R' U' M' U R U' r'",
    ],
);

/// A case of orienting the last layer, by its usual number. Reads and displays as `27`; `OLL 27`
/// is read too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Oll(u8);

/// Steps over `word` in either case, if it is next, and the gaps around it.
const fn skip_around(cursor: &mut Cursor, word: &str) {
    while matches!(cursor.byte, b' ' | b'\n' | b'-' | b'_' | b'#') {
        cursor.advance();
    }
    if !word.is_empty() && cursor.eat_letters(word) {
        skip_around(cursor, "");
    }
}

impl Pll {
    /// The alg that [`Recognition`](crate::Recognition)'s turns go with.
    pub const fn alg(self) -> Alg {
        PLL.alg(self as usize)
    }

    /// Reads a case's name.
    ///
    /// # Errors
    /// If no case has it.
    pub const fn parse(text: &str) -> Result<Pll, UnknownName> {
        let mut i = 0;
        while i < Pll::ALL.len() {
            let mut cursor = Cursor::new(text);
            skip_around(&mut cursor, "pll");
            if cursor.eat_letters(Pll::ALL[i].name()) {
                skip_around(&mut cursor, "perm");
                if cursor.at_end() {
                    return Ok(Pll::ALL[i]);
                }
            }
            i += 1;
        }
        let expected =
            "a PLL case: Aa, Ab, E, F, Ga to Gd, H, Ja, Jb, Na, Nb, Ra, Rb, T, Ua, Ub, V, Y or Z";
        Err(UnknownName::new(text, expected))
    }
}

impl Oll {
    /// The cases, by number.
    pub const ALL: [Oll; 57] = {
        let (mut all, mut i) = ([Oll(0); 57], 0);
        while i < 57 {
            all[i] = Oll(i as u8 + 1);
            i += 1;
        }
        all
    };

    /// The case with this number, from 1 to 57.
    pub const fn new(number: usize) -> Option<Oll> {
        if matches!(number, 1..=57) { Some(Oll(number as u8)) } else { None }
    }

    /// The number, from 1 to 57.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// The alg that [`Recognition`](crate::Recognition)'s turn goes with.
    pub const fn alg(self) -> Alg {
        OLL.alg(self.number() - 1)
    }

    /// Reads a case's number.
    ///
    /// # Errors
    /// If no case has it.
    pub const fn parse(text: &str) -> Result<Oll, UnknownName> {
        let mut cursor = Cursor::new(text);
        skip_around(&mut cursor, "oll");
        let number = cursor.number();
        skip_around(&mut cursor, "");
        match number {
            Some(number @ 1..=57) if cursor.at_end() => Ok(Oll(number as u8)),
            _ => Err(UnknownName::new(text, "an OLL case, from 1 to 57")),
        }
    }
}

impl FromStr for Pll {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Pll, UnknownName> {
        Pll::parse(text)
    }
}

impl FromStr for Oll {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Oll, UnknownName> {
        Oll::parse(text)
    }
}

impl fmt::Display for Pll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Oll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

sayable! {
    Pll => |pll, out| {
        let vowel_sound = matches!(pll.name().as_bytes()[0], b'A' | b'E' | b'F' | b'H' | b'N' | b'R');
        say!(out, if vowel_sound { "an " } else { "a " }, pll.name(), " perm")
    };
    Oll => |oll, out| say!(out, "OLL ", oll.number());
}
