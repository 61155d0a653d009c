//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum};
use cubealg::{Lowercase, Notation, Size};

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

#[derive(Subcommand)]
pub enum Command {
    /// Print the stickers, face by face as U R F D L B
    #[command(
        after_help = "Examples:\n  cubealg state \"R U R' U'\"\n  cubealg state --net RRRRWWBBYYGGWWBBYYGGOOOO"
    )]
    State(CubeInput),
    /// Print the net, coloured on a terminal
    #[command(
        after_help = "Examples:\n  cubealg show \"M2 E2 S2\"\n  cubealg show --size 4 --lowercase wide \"r U r'\""
    )]
    Show(CubeInput),
}

#[derive(Args)]
pub struct CubeOptions {
    /// The cube, from 2 to 33 [default: 3, or what a state's length says]
    #[arg(long, short = 'n', value_name = "N")]
    pub size: Option<Size>,
    /// What `r` means on the 4x4 and up
    #[arg(long, ignore_case = true)]
    lowercase: Option<LowercaseName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LowercaseName {
    Wide,
    Slice,
}

impl CubeOptions {
    pub fn size(&self) -> Size {
        self.size.unwrap_or(Size::of::<3>())
    }

    pub fn notation(&self) -> Notation<'static> {
        match self.lowercase {
            None => Notation::new(),
            Some(LowercaseName::Wide) => Notation::new().lowercase(Lowercase::Wide),
            Some(LowercaseName::Slice) => Notation::new().lowercase(Lowercase::Slice),
        }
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
