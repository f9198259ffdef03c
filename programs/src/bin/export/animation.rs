//! A looping GIF in which each frame holds only what has changed.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::colors::{Color, Palette};

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    /// The pixels of the latest frame.
    shown: Vec<u8>,
    /// That frame, held back in case the next is the same and only makes it last longer.
    pending: Option<Frame<'static>>,
}

/// Neighbouring pixels of a row that have changed to one colour.
struct Run {
    x: usize,
    y: usize,
    length: usize,
    color: Color,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, width: width.into(), shown: Vec::new(), pending: None })
    }

    /// Adds a frame of opaque RGBA pixels.
    pub fn add(&mut self, pixels: Vec<u8>, hundredths: u16) -> Result<(), EncodingError> {
        if let Some(frame) = frame(&self.changes(&pixels)) {
            self.flush()?;
            self.pending = Some(frame);
        }
        if let Some(frame) = &mut self.pending {
            frame.delay = frame.delay.saturating_add(hundredths);
        }
        self.shown = pixels;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        self.flush()?;
        self.encoder.into_inner()
    }

    fn flush(&mut self) -> Result<(), EncodingError> {
        self.pending.take().map_or(Ok(()), |frame| self.encoder.write_frame(&frame))
    }

    fn changes(&self, pixels: &[u8]) -> Vec<Run> {
        let (pixels, shown) = (pixels.as_chunks::<4>().0, self.shown.as_chunks::<4>().0);
        let word = |pixels: &[[u8; 4]], at: usize| u32::from_le_bytes(pixels[at]);
        let mut runs = Vec::new();
        let mut at = 0;
        for y in 0..pixels.len() / self.width {
            let row_end = at + self.width;
            while at < row_end {
                let (start, color) = (at, word(pixels, at));
                at += 1;
                if !shown.is_empty() && word(shown, start) == color {
                    continue;
                }
                // A run may cover pixels that have not changed: that compresses better than breaking it.
                while at < row_end && word(pixels, at) == color {
                    at += 1;
                }
                let [red, green, blue, _] = pixels[start];
                runs.push(Run { x: start % self.width, y, length: at - start, color: [red, green, blue] });
            }
        }
        runs
    }
}

/// The smallest frame that holds some runs, and is transparent between them.
fn frame(runs: &[Run]) -> Option<Frame<'static>> {
    let (top, bottom) = (runs.first()?.y, runs.last()?.y + 1);
    let (left, right) = (runs.iter().map(|run| run.x).min()?, runs.iter().map(|run| run.x + run.length).max()?);
    let (width, height) = (right - left, bottom - top);
    let palette = Palette::of(runs.iter().map(|run| (run.color, run.length)));
    let clear = palette.colors.len() as u8;

    let mut buffer = vec![clear; width * height];
    for run in runs {
        buffer[(run.y - top) * width + run.x - left..][..run.length].fill(palette.index(run.color));
    }
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        buffer: buffer.into(),
        palette: Some([palette.colors.as_flattened(), &[0; 3]].concat()),
        transparent: Some(clear),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: usize = 40;

    /// Each frame's delay, and what is on the screen during it.
    fn play(pictures: &[Vec<u8>]) -> Vec<(u16, Vec<u8>)> {
        let mut animation = Animation::new(SIDE as u16, SIDE as u16).unwrap();
        pictures.iter().for_each(|pixels| animation.add(pixels.clone(), 10).unwrap());
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let file = animation.finish().unwrap();
        let mut screen = vec![0; 4 * SIDE * SIDE];
        let show = |frame: Result<Frame, _>| {
            let frame = frame.unwrap();
            let (left, top, width) = (usize::from(frame.left), usize::from(frame.top), usize::from(frame.width));
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                screen[4 * ((top + index / width) * SIDE + left + index % width)..][..4].copy_from_slice(pixel);
            }
            (frame.delay, screen.clone())
        };
        options.read_info(&file[..]).unwrap().into_iter().map(show).collect()
    }

    fn picture(color: impl Fn(usize, usize) -> Color) -> Vec<u8> {
        (0..SIDE * SIDE).map(|at| color(at % SIDE, at / SIDE)).flat_map(|[r, g, b]| [r, g, b, 255]).collect()
    }

    #[test]
    fn flat_paint_is_exact_and_a_repeated_picture_only_lasts_longer() {
        let square =
            |left| picture(|x, y| [250, 240, if (left..left + 12).contains(&x) && y > 20 { 228 } else { 230 }]);
        assert_eq!(play(&[square(3), square(3), square(25)]), [(20, square(3)), (10, square(25))]);
    }

    #[test]
    fn more_colours_than_a_palette_holds_stay_close() {
        let rainbow = picture(|x, y| [(x * 6) as u8, (y * 6) as u8, (x * y * 37) as u8]);
        let (_, shown) = play(std::slice::from_ref(&rainbow)).remove(0);
        let error: usize = shown.iter().zip(&rainbow).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(error / rainbow.len() < 20, "{}", error / rainbow.len());
    }
}
