//! `cubealg show` and `cubealg draw`.

use crate::{
    arguments::{Colors, CubeInput, Draw},
    batch::answer_all,
    output::{Failure, Format, file_name},
    palette::palette,
};
use anstream::{AutoStream, ColorChoice};
use cubealg::{
    Face, Goal, Labels, Step,
    draw::{Mask, Picture, Scheme, View},
};
use resvg::{tiny_skia, usvg};
use serde_json::json;
use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};
use termprofile::{DetectorSettings, TermProfile};

impl Colors {
    fn scheme(&self, labels: Option<Labels>) -> Result<Scheme, Failure> {
        let scheme = self
            .scheme
            .or(self.colors)
            .or(labels.and_then(Scheme::from_labels))
            .unwrap_or_default();
        let Some(top) = &self.top else { return Ok(scheme) };
        // A scheme with its own shades still has a face that is "yellow" on the WCA's cube.
        let face_in = |scheme: Scheme| {
            Face::ALL.into_iter().find(|&face| top.parse() == Ok(scheme.faces[face as usize]))
        };
        let by_letter = top.to_uppercase().parse().ok().and_then(Face::from_letter);
        let face = by_letter.or(face_in(scheme)).or(face_in(Scheme::WCA));
        let usage =
            || Failure::Usage("--top takes one of the cube's colours, or a face's letter".into());
        face.map(|face| scheme.with_top(face)).ok_or_else(usage)
    }
}

pub fn show(input: &CubeInput, colors: &Colors, format: Format) -> Result<(), Failure> {
    colors.scheme(None)?;
    let colored = format == Format::Text && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let format = if colored { Format::Colored } else { format };
    let depth = TermProfile::detect(&io::stdout(), DetectorSettings::new().enable_tmux_info(false));
    let source = input.source()?;
    let end = source.block_end();
    answer_all(source, format, |text| {
        let (cube, labels) = input.read(text)?;
        if colored {
            let scheme = colors.scheme(labels).unwrap_or_default();
            let terminal =
                Picture::new(&cube).scheme(scheme).terminal().palette(palette(scheme, depth));
            return Ok(format!(
                "{}{end}",
                labels.map_or(terminal, |labels| terminal.labels(labels))
            ));
        }
        let net = labels.map_or(cube.net(), |labels| cube.net().labels(labels));
        Ok(format.answer(
            format_args!("{net}{end}"),
            || json!({ "net": net.to_string().lines().collect::<Vec<_>>() }),
        ))
    })
}

pub fn draw(options: &Draw) -> Result<(), Failure> {
    let (path, to_stdout) = (&options.output, options.output == Path::new("-"));
    let has_extension =
        |wanted| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
    if !(to_stdout || has_extension("svg") || has_extension("png")) {
        return Err(Failure::Usage("--output takes a file that ends in .svg or .png".into()));
    }

    let text = options.input.source()?.only()?;
    let (alg, cube);
    let (mut picture, labels) = if options.input.is_state() {
        cube = options.input.read(&text).map_err(Failure::Input)?;
        (Picture::new(&cube.0), cube.1)
    } else {
        alg = options.input.input.read(&text).map_err(Failure::Input)?;
        (if options.case { Picture::case(&alg) } else { Picture::new(&alg) }, None)
    };
    let step = options.step.as_deref().copied();
    let from_above = options.arrows || step.is_some_and(is_on_top);
    let view = options.view.unwrap_or(if from_above { View::Top } else { View::Net });
    picture = picture.view(view).arrows(options.arrows).scheme(options.colors.scheme(labels)?);
    let mask = options.mask.as_deref().copied().or(step.map(Mask::step));
    picture = mask.map_or(picture, |mask| picture.mask(mask));
    picture = options.width.map_or(picture, |pixels| picture.width(pixels));
    picture = options.background.map_or(picture, |color| picture.background(color));
    picture = options.title.as_ref().map_or(picture, |title| picture.title(title));

    let svg = picture.svg() + "\n";
    if to_stdout {
        return Ok(io::stdout().write_all(svg.as_bytes())?);
    }
    let bytes = if has_extension("png") { png(&svg, options.width) } else { Ok(svg.into_bytes()) };
    let written = bytes.and_then(|bytes| replace(path, &bytes));
    written.map_err(|error| Failure::Input(format!("cannot write {}: {error}", file_name(path))))
}

/// Whether the top layer shows all that a step's case needs.
fn is_on_top(step: Step) -> bool {
    let start = step.start();
    start.with(Goal::F2L) == start || step == Step::CMLL || step == Step::CLL
}

fn png(svg: &str, width: Option<u32>) -> io::Result<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default())
        .map_err(io::Error::other)?;
    let scale = if width.is_some() { 1.0 } else { (512.0 / tree.size().width()).ceil() };
    let size = tree.size().to_int_size().scale_by(scale);
    let pixmap = size.and_then(|size| tiny_skia::Pixmap::new(size.width(), size.height()));
    let mut pixmap = pixmap.ok_or_else(|| io::Error::other("the picture has no pixels"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(io::Error::other)
}

/// Writes beside the file and renames, so that a failure leaves no half of a picture.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace whatever has the name, so it is only for a file that may be written.
    match fs::metadata(path) {
        Ok(found) if found.is_file() => drop(File::options().write(true).open(path)?),
        // A named pipe or a device takes the bytes, and a folder refuses them.
        Ok(_) => return fs::write(path, bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    // The link's target need not exist yet. A loop of links has failed above.
    if let Ok(target) = fs::read_link(path) {
        return replace(&path.with_file_name("").join(target), bytes);
    }
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
