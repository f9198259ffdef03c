//! The player, on a real story.

use hats_and_coins::figure::options::Options;
use hats_and_coins::figure::{Command, HOLD, Moment, Playback, Reveal};
use hats_and_coins::puzzles::hats::story::HatsStory;

use crate::request::{Puzzle, Request};

struct Player {
    story: HatsStory,
    playback: Playback,
}

impl Player {
    fn new(query: &str) -> Self {
        let request = Request::read(&Options::from_query(&format!("puzzle=hats&{query}"))).unwrap();
        let Puzzle::Hats(puzzle) = &request.puzzle else { unreachable!() };
        let story = HatsStory::new(puzzle, request.settings.tone);
        Self { playback: Playback::new(&story, &request.settings), story }
    }

    fn send(&mut self, command: Command) -> &mut Self {
        self.playback.apply(&self.story, command);
        self
    }

    /// Runs at 60 frames a second until it rests, and returns the seconds of story time that took.
    fn settle(&mut self) -> f32 {
        let mut frames = 0_u16;
        while self.playback.is_moving() {
            self.playback.tick(&self.story, 1.0 / 60.0);
            frames += 1;
        }
        f32::from(frames) / 60.0
    }

    fn at_rest(&mut self) -> Moment {
        self.settle();
        self.playback.moment()
    }
}

#[test]
fn it_opens_paused_on_the_step_asked_for() {
    for (query, step) in
        [("", 0), ("step=37", 37), ("step=end", 101), ("step=999", 101), ("from=5", 5), ("to=5&step=9", 5)]
    {
        let player = Player::new(query);
        assert_eq!(player.playback.moment(), Moment::complete(step), "{query}");
        assert!(!player.playback.is_moving());
    }
}

#[test]
fn a_step_is_the_same_however_it_is_reached() {
    let mut player = Player::new("prisoners=5");
    for step in 1..=6 {
        assert_eq!(player.send(Command::Next).at_rest(), Moment::complete(step));
    }
    for step in (0..6).rev() {
        assert_eq!(player.send(Command::Previous).at_rest(), Moment::complete(step));
    }
    player.send(Command::Go(2)).send(Command::Play).playback.tick(&Player::new("prisoners=5").story, 0.5);
    assert_eq!(player.send(Command::Pause).playback.moment(), Moment::complete(3));
}

#[test]
fn it_stays_between_from_and_to() {
    let mut player = Player::new("from=3&to=4");
    assert_eq!(player.send(Command::Previous).at_rest().step, 3);
    assert_eq!(player.send(Command::Next).send(Command::Next).at_rest().step, 4);
    assert_eq!(player.send(Command::Play).playback.step(), 3);
    assert_eq!(player.at_rest().step, 4);
}

#[test]
fn a_loop_goes_round_and_a_single_step_does_not_hang() {
    let mut player = Player::new("from=3&to=4&loop");
    player.send(Command::Play);
    let mut seen = Vec::new();
    for _ in 0..200 {
        player.playback.tick(&player.story, 0.1);
        seen.push(player.playback.step());
    }
    seen.dedup();
    assert_eq!(seen[..4], [4, 3, 4, 3]);

    let mut player = Player::new("to=0&loop&speed=16");
    player.send(Command::Play).playback.tick(&Player::new("").story, 10.0);
    assert!(player.playback.is_playing());
}

#[test]
fn ask_holds_each_step_before_its_inference() {
    let mut player = Player::new("reasoning=ask&step=4");
    assert_eq!(player.at_rest(), Moment { quizzes: true, ..Moment::complete(4) }, "a link shows its step complete");
    let held = Moment { step: 5, t: HOLD, reveal: Reveal::Question, quizzes: true, hurried: false, blur: None };
    assert_eq!(player.send(Command::Next).at_rest(), held);
    assert_eq!(player.send(Command::Next).at_rest(), Moment { quizzes: true, ..Moment::complete(5) });
    assert_eq!(player.send(Command::Play).at_rest(), Moment { step: 6, ..held });
    assert_eq!(player.send(Command::Play).at_rest(), Moment { step: 7, ..held });
}

#[test]
fn long_lines_speed_up() {
    for prisoners in [10, 100, 10_000] {
        let mut player = Player::new(&format!("prisoners={prisoners}"));
        let seconds = player.send(Command::Play).settle();
        assert!((30.0..100.0).contains(&seconds), "{prisoners} prisoners take {seconds} s");
        assert_eq!(player.playback.moment(), Moment::complete(prisoners + 1));
    }
}

#[test]
fn a_line_blurs_only_while_it_plays_too_fast_to_follow() {
    let blurs = |query, reduced_motion| {
        let mut player = Player::new(query);
        player.playback.reduced_motion = reduced_motion;
        let playing = player.send(Command::Play).playback.moment().blur.is_some();
        assert!(player.send(Command::Pause).playback.moment().blur.is_none(), "{query}");
        playing
    };
    assert!(blurs("prisoners=10000&step=5000", false));
    assert!(blurs("prisoners=100&step=50&speed=16", false));
    assert!(!blurs("prisoners=100&step=50", false));
    assert!(!blurs("prisoners=10000", false), "the first prisoners are seen");
    assert!(!blurs("prisoners=10000&step=9999", false), "and the last");
    assert!(!blurs("prisoners=10000&step=5000", true));
}

#[test]
fn a_blur_moves_at_one_speed() {
    for speed in [1, 4, 16] {
        let mut player = Player::new(&format!("prisoners=10000&step=100&speed={speed}"));
        player.send(Command::Play);
        player.playback.tick(&player.story, 0.25);
        assert_eq!(player.playback.moment().blur, Some(0.25));
    }
}

#[test]
fn reduced_motion_cuts() {
    let mut player = Player::new("");
    player.playback.reduced_motion = true;
    assert_eq!(player.send(Command::Next).playback.moment(), Moment::complete(1));
    assert!(!player.playback.is_moving());
    assert_eq!(player.send(Command::Play).playback.moment(), Moment::complete(2));
}
