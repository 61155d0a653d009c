//! What `solve!` would expand to if its solver were wrong.

use cubealg::__private::{Job, solved};
use cubealg::{Metric, alg};

const JOB: Job<3> =
    Job { cube: alg!("R2").cube(), goal: None, moves: None, metric: Metric::Qtm, max_len: None };

const _: () = solved(&alg!("R2"), &JOB);
const _: () = solved(&alg!("R"), &JOB);
const _: () = solved(&alg!("U"), &Job { goal: Some("cross"), ..JOB });
const _: () = solved(&alg!("Lw2"), &Job { moves: Some("R U"), ..JOB });
const _: () = solved(&alg!("R2"), &Job { max_len: Some(1), ..JOB });

fn main() {}
