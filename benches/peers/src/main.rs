//! Races cubealg against its peers, through the public API, on fresh random inputs. Every answer
//! is asserted. Name groups as arguments to run only those.

mod compile;
mod const_solve;
mod draw;
mod goals;
mod inputs;
mod moves;
mod optimal;
mod race;
mod robots;
mod scale;
mod search;
mod solve;
mod written;

const GROUPS: [(&str, fn()); 11] = [
    ("compile", compile::run),
    ("const_solve", const_solve::run),
    ("moves", moves::run),
    ("written", written::run),
    ("goals", goals::run),
    ("draw", draw::run),
    ("solve", solve::run),
    ("search", search::run),
    ("optimal", optimal::run),
    ("robots", robots::run),
    ("scale", scale::run),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, job] = &wanted[..]
        && flag == solve::FIRST
    {
        return solve::first(job);
    }
    if let [flag, side, job] = &wanted[..]
        && flag == search::SIDE
    {
        return search::side(side, job);
    }
    if let Some(unknown) = wanted.iter().find(|name| GROUPS.iter().all(|group| group.0 != *name)) {
        eprintln!("no group `{unknown}`; the groups are {:?}", GROUPS.map(|group| group.0));
        std::process::exit(2);
    }
    race::header();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
