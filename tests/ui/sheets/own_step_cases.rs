const MINE: cubealg::Step = cubealg::Step::OLL.named("mine");

mod two_cases {
    cubealg::algs!("two_cases.csv", step = super::MINE);
}

mod two_names {
    cubealg::algs!("two_names.csv", step = super::MINE);
}

mod complete {
    cubealg::algs!("../../data/pocket.csv", step = super::MINE, complete);
}

fn main() {}
