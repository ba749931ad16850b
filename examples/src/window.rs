use std::path::{Path, PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser};
use macroquad::prelude::*;
use seedkiln::Recipe;

use crate::{Fallible, Input};

/// The view's width in pixels.
pub const WIDTH: f32 = 640.0;
/// The view's height in pixels.
pub const HEIGHT: f32 = 360.0;
/// The length of one step in seconds.
pub const STEP: f32 = 1.0 / 60.0;

/// After a longer stall the game slows down rather than leaping ahead.
const MOST_SECONDS_A_FRAME: f32 = 0.1;
/// With `--screenshot`, only this many frames at the end are drawn.
const FRAMES_DRAWN: u64 = 3;

/// A small game whose every picture and sound is generated. Escape quits.
#[derive(Clone, Debug, Parser)]
pub struct Options {
    /// Let the game play itself
    #[arg(long)]
    pub demo: bool,
    /// Quit after N frames, of one step each
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub frames: Option<u64>,
    /// Hurry to the last frame, and save it as a PNG
    #[arg(long, value_name = "FILE", requires = "frames")]
    pub screenshot: Option<PathBuf>,
    /// Any text or number, in place of the recipe's seed
    #[arg(long, value_name = "S")]
    pub seed: Option<String>,
}

impl Options {
    /// Parses a recipe, and gives it the `--seed` if there is one.
    pub fn recipe(&self, text: &str) -> Fallible<Recipe> {
        let recipe = Recipe::parse(text)?;
        Ok(match &self.seed {
            Some(seed) => recipe.with_seed(Recipe::read_seed(seed)),
            None => recipe,
        })
    }
}

/// What [`run`] runs.
pub trait Game {
    /// Lets [`STEP`] seconds pass. Everything that moves must move here, as frames may be skipped.
    fn step(&mut self, input: &Input);

    /// Draws the view, which starts black.
    fn draw(&mut self);
}

/// Reads the arguments, opens a window, calls `start` in it, and plays the game to its end.
pub fn run<G: Game + 'static>(
    title: &'static str,
    start: impl FnOnce(&Options) -> Fallible<G> + 'static,
) {
    let matches = Options::command().name(title).get_matches();
    let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let window = Conf {
        window_title: title.to_owned(),
        window_width: 2 * WIDTH as i32,
        window_height: 2 * HEIGHT as i32,
        ..Conf::default()
    };
    macroquad::Window::from_config(window, async move {
        if let Err(error) = play(&options, start).await {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    });
}

async fn play<G: Game>(
    options: &Options,
    start: impl FnOnce(&Options) -> Fallible<G>,
) -> Fallible<()> {
    let view = View::new()?;
    let mut game = start(options)?;
    let mut input = Input::default();
    let mut seconds_owed = 0.0;
    let last = options.frames.unwrap_or(u64::MAX);
    for frame in 1..=last {
        input.gather(View::place());
        seconds_owed += match options.frames {
            Some(_) => STEP,
            // A 60 Hz screen's jitter would otherwise give some frames no step and others two.
            None if (get_frame_time() - STEP).abs() < STEP / 20.0 => STEP,
            None => get_frame_time().min(MOST_SECONDS_A_FRAME),
        };
        while seconds_owed >= STEP {
            seconds_owed -= STEP;
            game.step(&input);
            input.forget_presses();
        }
        if options.screenshot.is_some() && last - frame >= FRAMES_DRAWN {
            continue;
        }
        view.show(&mut game);
        if is_key_pressed(KeyCode::Escape) {
            break;
        }
        next_frame().await;
    }
    options.screenshot.as_deref().map_or(Ok(()), |file| view.save(file))
}

/// The small picture that a game draws on, and that is enlarged to the window.
struct View {
    camera: Camera2D,
    picture: Texture2D,
    /// Drawing in see-through colours lowers the picture's alpha, which must not show.
    opaque: Material,
}

impl View {
    fn new() -> Fallible<Self> {
        let vertex = "#version 100
            attribute vec3 position; attribute vec2 texcoord; varying highp vec2 uv;
            uniform mat4 Model; uniform mat4 Projection;
            void main() { gl_Position = Projection * Model * vec4(position, 1); uv = texcoord; }";
        let fragment = "#version 100
            varying highp vec2 uv; uniform sampler2D Texture;
            void main() { gl_FragColor = vec4(texture2D(Texture, uv).rgb, 1); }";
        let opaque = load_material(ShaderSource::Glsl { vertex, fragment }, Default::default())?;

        macroquad::text::get_default_font().set_filter(FilterMode::Nearest);
        let target = render_target(WIDTH as u32, HEIGHT as u32);
        let picture = target.texture.clone();
        picture.set_filter(FilterMode::Nearest);
        let mut camera = Camera2D::from_display_rect(Rect::new(0.0, 0.0, WIDTH, HEIGHT));
        camera.zoom.y = camera.zoom.y.abs();
        camera.render_target = Some(target);
        Ok(Self { camera, picture, opaque })
    }

    /// The middle of the window, at the greatest whole enlargement that fits.
    fn place() -> Rect {
        let (window, view) = (vec2(screen_width(), screen_height()), vec2(WIDTH, HEIGHT));
        let size = view * (window / view).min_element().floor().max(1.0);
        let corner = ((window - size) / 2.0).floor();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    fn show(&self, game: &mut impl Game) {
        set_camera(&self.camera);
        clear_background(BLACK);
        game.draw();

        set_default_camera();
        clear_background(BLACK);
        let place = Self::place();
        let params = DrawTextureParams { dest_size: Some(place.size()), ..Default::default() };
        gl_use_material(&self.opaque);
        draw_texture_ex(&self.picture, place.x, place.y, WHITE, params);
        gl_use_default_material();
    }

    /// Saves the view at twice its size, whatever the window's.
    fn save(&self, file: &Path) -> Fallible<()> {
        let view = self.picture.get_texture_data();
        let pixels = view.get_image_data();
        let large = image::RgbImage::from_fn(2 * WIDTH as u32, 2 * HEIGHT as u32, |x, y| {
            let [red, green, blue, _] = pixels[(y / 2 * WIDTH as u32 + x / 2) as usize];
            image::Rgb([red, green, blue])
        });
        large
            .save_with_format(file, image::ImageFormat::Png)
            .map_err(|error| format!("cannot write {}: {error}", file.display()).into())
    }
}
