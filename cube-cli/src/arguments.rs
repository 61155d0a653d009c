//! The command line.

use crate::commands::{Check, Memo, Solve};
use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use cubealg::{
    Bracketed, Goal, Lowercase, MoveSet, Notation, Plane, Size, Slices, Step, UnknownName,
    draw::{Color, Mask, Scheme, View},
    solve::{Subset, Top},
};
use std::path::PathBuf;

/// Rubik's cube algorithms: states, pictures, solutions and scrambles, from 2x2 to 33x33.
///
/// Without ALG, a command reads standard input, one input a line, and answers in the same order.
/// Exit status: 0, 1 for bad input, 2 for bad usage.
#[derive(Parser)]
#[command(name = "cubealg", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Answer in JSON, an object a line
    #[arg(long, global = true)]
    pub json: bool,
}

/// The help's closing examples.
macro_rules! examples {
    ($($line:literal),+) => { concat!("Examples:", $("\n  cubealg ", $line),+) };
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the stickers, face by face as U R F D L B
    #[command(after_help = examples!("state \"R U R' U'\"", "state --kociemba \"R U Rw\"", "state --net RRRRWWBBYYGGWWBBYYGGOOOO"))]
    State {
        #[command(flatten)]
        input: CubeInput,
        /// Letter the colours after their centres, as Kociemba's solvers need
        #[arg(long)]
        kociemba: bool,
        /// The input is cycles, such as "UF -> UB -> DF", to make on a solved cube
        #[arg(long, conflicts_with_all = ["stickers", "net"])]
        cycles: bool,
    },
    /// Print the net, coloured on a terminal
    #[command(after_help = examples!("show \"M2 E2 S2\"", "show --size 4 --lowercase wide \"r U r'\""))]
    Show {
        #[command(flatten)]
        input: CubeInput,
        #[command(flatten)]
        colors: Colors,
    },
    /// Print a solution of a 2x2, 3x3 or 4x4, or a shortest way to a goal; an empty line if it is solved
    #[command(after_help = examples!(
        "solve \"R U F' L2 D B\"",
        "solve --goal xcross --on white,yellow \"R U F' L2 D B\"",
        "solve --case --moves \"R U\" --all --max-len 13 \"M2 U M U2 M' U M2\"",
        "solve --size 2 --metric qtm --stickers FBFFLRURUURBULDFDRLBDLDB",
        "scramble --count 100 | cubealg solve --max-len 20"
    ))]
    Solve(Solve),
    /// Print WCA-style scrambles, one a line
    #[command(after_help = examples!(
        "scramble --size 4 --count 5",
        "scramble --blindfolded --seed 7",
        "scramble --goal cross --within 4 --top yellow",
        "scramble --moves \"R U\"",
        "scramble --subset \"Ga perm\"",
        "scramble --subset \"f2l -> eo\" --top yellow",
        "scramble --subset cmll --case \"R U R' U R U2 R'\""
    ))]
    Scramble(Scramble),
    /// Write a picture, as SVG or PNG
    #[command(after_help = examples!(
        "draw --output scramble.svg \"R U' F2 D\"",
        "draw --case --step oll --top yellow --output sune.png \"R U R' U R U2 R'\""
    ))]
    Draw(Draw),
    /// Check every alg of a sheet or a blindfold grid
    #[command(after_help = examples!(
        "check --step cmll --complete cmll.csv",
        "check --step oll,pll --ignore \"Old alg\" last-layer.json",
        "check --buffer UFR --tab Corners comms.xlsx",
        "check --size 4 --lowercase slice wings.tsv"
    ))]
    Check(Check),
    /// Print an alg's order, move counts, cycles, case, steps and Twizzle link, and a commented solve's steps
    #[command(after_help = examples!("info \"R U R' U R U2 R'\"", "info --json \"[M', U2]\"", "info --scramble \"R U F\" \"$(cat solve.txt)\""))]
    Info(Info),
    /// Print the alg that undoes an alg
    #[command(alias = "inverse", after_help = examples!("invert \"R U R' F\"", "invert --as-written \"[F: [R, U]]\""))]
    Invert(RewriteInput),
    /// Print an alg's mirror image
    #[command(after_help = examples!("mirror \"R U R' U'\"", "mirror --plane S \"F R U\""))]
    Mirror {
        #[command(flatten)]
        input: RewriteInput,
        /// The slice that the mirror stands in
        #[arg(long, default_value = "M", value_name = "M|E|S")]
        plane: Plane,
    },
    /// Print an alg with the moves that cancel or merge joined
    #[command(after_help = examples!("simplify \"R L R' U U\""))]
    Simplify(AlgInput),
    /// Print a blindfold solver's letters for a 2x2 or a 3x3
    #[command(after_help = examples!("memo \"R U F' L2 D B\"", "memo --buffers \"UBL DF\" --json \"R U Fw\""))]
    Memo(Memo),
    /// Print an alg's shortest form as [A, B] or [C: [A, B]]
    #[command(after_help = examples!("commutator \"R2 D R' U2 R D' R' U2 R'\""))]
    Commutator(AlgInput),
    /// Print a shell's completion script
    #[command(after_help = examples!("completions bash > ~/.local/share/bash-completion/completions/cubealg"))]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

const LOWERCASE: [(&str, Lowercase); 2] = [("wide", Lowercase::Wide), ("slice", Lowercase::Slice)];
const SLICES: [(&str, Slices); 2] = [("middle", Slices::Middle), ("inner", Slices::Inner)];
const BRACKETED: [(&str, Bracketed); 2] =
    [("rotation", Bracketed::Rotation), ("move", Bracketed::Move)];
const VIEWS: [(&str, View); 3] = [("net", View::Net), ("top", View::Top), ("3d", View::ThreeD)];
const SCHEMES: [(&str, Scheme); 3] =
    [("wca", Scheme::WCA), ("japanese", Scheme::JAPANESE), ("color-blind", Scheme::COLOR_BLIND)];

/// Parses one of the library's values by name.
pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|(name, _)| *name)).try_map(|given| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        choice.map(|(_, value)| *value).ok_or("not one of the possible values")
    })
}

pub fn goal(text: &str) -> Result<Box<Goal>, UnknownName> {
    text.parse().map(Box::new)
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("training").multiple(true))]
pub struct Scramble {
    /// The cube, from 2 to 33 [default: 3, or 2 for cll and eg]
    #[arg(long, short = 'n', value_name = "N")]
    pub size: Option<Size>,
    /// How many
    #[arg(long, short, value_name = "K", default_value_t = 1)]
    pub count: u64,
    /// A number that gives the same scrambles each time, on every machine
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// End in a random orientation
    #[arg(long, group = "event")]
    pub blindfolded: bool,
    /// Start and end with R' U' F
    #[arg(long, group = "event")]
    pub fewest_moves: bool,
    /// For training: f2l, last_slot, oll, pll, coll, zbll, ell, ll, cmll, lse, cll, eg, corners,
    /// edges, two goals such as "f2l -> eo", or a case such as T or "OLL 27"
    #[arg(long, value_name = "STEP", groups = ["event", "training"], value_parser = training)]
    pub subset: Option<Training>,
    /// The case that this alg solves, in the step of --subset or else the narrowest that it is of
    #[arg(long, value_name = "ALG", group = "training", conflicts_with_all = ["blindfolded", "fewest_moves"])]
    pub case: Option<String>,
    /// A random state among those that these moves can make, such as "R U"
    #[arg(long, groups = ["event", "training"], conflicts_with = "case")]
    pub moves: Option<String>,
    /// Leave this goal, such as cross, --within or --exactly so many moves away
    #[arg(long, groups = ["event", "training"], conflicts_with = "case", requires = "distance", value_parser = goal)]
    pub goal: Option<Box<Goal>>,
    /// The most moves to the goal
    #[arg(long, value_name = "N", group = "distance", requires = "goal")]
    pub within: Option<usize>,
    /// The moves of a shortest way to the goal
    #[arg(long, value_name = "N", group = "distance", requires = "goal")]
    pub exactly: Option<usize>,
    /// Put the case on this colour's layer, or on any; scramble with white on top all the same
    #[arg(long, value_name = "COLOR", requires = "training")]
    pub top: Option<Top>,
}

/// What `--subset` names.
#[derive(Clone)]
pub enum Training {
    Named(Subset),
    Own(Box<Step>),
}

fn training(text: &str) -> Result<Training, String> {
    if text.contains("->") {
        return step(text).map(Training::Own).map_err(|error| error.to_string());
    }
    text.parse().map(Training::Named).map_err(|error| match text.parse::<MoveSet>() {
        Ok(_) => format!("{error}\nhelp: if that is a set of moves, give it to --moves"),
        Err(_) => error.to_string(),
    })
}

pub fn step(text: &str) -> Result<Box<Step>, UnknownName> {
    text.parse().map(Box::new)
}

#[derive(Args)]
pub struct Colors {
    /// The colour scheme [default: wca, or the colours that a state's labels name]
    #[arg(long, ignore_case = true, value_parser = one_of(&SCHEMES))]
    pub scheme: Option<Scheme>,
    /// Six colours for U R F D L B, such as white,#c00,green,yellow,orange,blue
    #[arg(long, conflicts_with = "scheme", value_parser = six_colors)]
    pub colors: Option<Scheme>,
    /// Hold the solved cube with this colour, or the colour of this face, on top
    #[arg(long, value_name = "COLOR")]
    pub top: Option<String>,
}

fn six_colors(text: &str) -> Result<Scheme, String> {
    let colors: Result<Vec<Color>, _> = text.split(',').map(str::parse).collect();
    let colors = colors.map_err(|error| error.to_string())?;
    colors.try_into().map(Scheme::new).map_err(|_| "give six colours, with commas between".into())
}

fn mask(text: &str) -> Result<Box<Mask>, UnknownName> {
    let mask = match &*text.to_lowercase() {
        "oll" => Mask::OLL,
        "pll" => Mask::PLL,
        _ => Mask::goal(text.parse()?),
    };
    Ok(Box::new(mask))
}

#[derive(Args)]
pub struct Draw {
    #[command(flatten)]
    pub input: CubeInput,
    /// The file to write, ending in .svg or .png; - for SVG on standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// The view [default: net, or top with --arrows or a last-layer --step]
    #[arg(long, ignore_case = true, value_parser = one_of(&VIEWS))]
    pub view: Option<View>,
    /// Draw the case that the alg solves
    #[arg(long, conflicts_with_all = ["stickers", "net"])]
    pub case: bool,
    /// Grey out all but these: oll, pll, a goal such as f2l or eo, or pieces such as "cross DFR FR"
    #[arg(long, value_parser = mask)]
    pub mask: Option<Box<Mask>>,
    /// Grey out what this step does not look at: a name such as cmll, or two goals as in "f2l -> eo"
    #[arg(long, conflicts_with = "mask", value_parser = step)]
    pub step: Option<Box<Step>>,
    /// Draw arrows for the top layer's pieces
    #[arg(long)]
    pub arrows: bool,
    #[command(flatten)]
    pub colors: Colors,
    /// The width, up to 8192 [default: 20 a sticker; for PNG at least 512]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..=8192))]
    pub width: Option<u32>,
    /// A colour for the background [default: none]
    #[arg(long, value_name = "COLOR")]
    pub background: Option<Color>,
    /// What a screen reader says for the SVG
    #[arg(long)]
    pub title: Option<String>,
}

#[derive(Args)]
pub struct CubeOptions {
    /// The cube, from 2 to 33 [default: 3, or what a state's length says]
    #[arg(long, short = 'n', value_name = "N")]
    pub size: Option<Size>,
    /// What `r` means on the 4x4 and up
    #[arg(long, ignore_case = true, value_parser = one_of(&LOWERCASE))]
    lowercase: Option<Lowercase>,
    /// What `M`, `E` and `S` turn on the 4x4 and up: the middle layer, or all inner layers
    #[arg(long, ignore_case = true, value_parser = one_of(&SLICES))]
    slices: Option<Slices>,
    /// What one letter in brackets, such as `[r]` or `(u)`, means
    #[arg(long, ignore_case = true, value_parser = one_of(&BRACKETED))]
    bracketed: Option<Bracketed>,
    /// Moves in parentheses are made on the inverse scramble, as in fewest moves
    #[arg(long)]
    niss: bool,
}

impl CubeOptions {
    pub fn size(&self) -> Size {
        self.size.unwrap_or(Size::of::<3>())
    }

    pub fn notation(&self) -> Notation<'static> {
        let mut notation = Notation::new();
        if let Some(meaning) = self.lowercase {
            notation = notation.lowercase(meaning);
        }
        if let Some(meaning) = self.slices {
            notation = notation.slices(meaning);
        }
        if let Some(meaning) = self.bracketed {
            notation = notation.bracketed(meaning);
        }
        if self.niss { notation.niss() } else { notation }
    }
}

#[derive(Args)]
pub struct AlgInput {
    #[command(flatten)]
    pub cube: CubeOptions,
    /// The input; without it, the lines of standard input
    pub alg: Vec<String>,
}

#[derive(Args)]
pub struct Info {
    #[command(flatten)]
    pub input: AlgInput,
    /// The scramble that the alg is a solve of [default: the alg's inverse]
    #[arg(long, value_name = "ALG")]
    pub scramble: Option<String>,
}

#[derive(Args)]
pub struct RewriteInput {
    #[command(flatten)]
    pub input: AlgInput,
    /// Keep the brackets, spelling and comments
    #[arg(long)]
    pub as_written: bool,
}

#[derive(Args)]
pub struct CubeInput {
    #[command(flatten)]
    pub input: AlgInput,
    /// The input is a state: face by face as U R F D L B, or drawn as a net
    #[arg(long)]
    pub stickers: bool,
    /// The input is a state, as the rows of the net
    #[arg(long)]
    pub net: bool,
}
