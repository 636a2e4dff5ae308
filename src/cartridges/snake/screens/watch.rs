//! Watching a battle.

use std::cell::RefCell;
use std::rc::Rc;

use super::debugger::{Debugger, NewCard};
use super::results::{self, Results};
use super::stage::{Caption, Stage, View};
use super::{Go, commentary, naming, short};
use crate::hardware::{Key, Millis, Press, TICK};
use crate::parts::{Notice, Question, Screen, Services};
use crate::snake::SLOTS;
use crate::snake::battle::Battle;
use crate::snake::contest::{Contest, Purpose};
use crate::snake::library::Library;
use crate::snake::pace::{Pace, Speed, WatchOptions};
use crate::snake::rules::MAX_CARDS;
use crate::ui::{Canvas, SoftKey, SoftKeys};

const BETWEEN_ROUNDS: Millis = Millis(2000);
/// How long it takes to read a caption.
const READING_TIME: Millis = Millis(900);
const REMARK_TIME: Millis = Millis(1500);
/// After this long without a bite, the caption offers to skip.
const QUIET_TIME: Millis = Millis(3000);
/// Skipping to a bite stops this many steps before it, to show how it comes about.
const RUN_UP: u16 = 10;
/// The number of turns that skipping plays in one tick.
const SKIPPED_TURNS: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Running,
    Paused,
    Skipping,
}

#[derive(Clone, Copy)]
enum Command {
    Move(Motion),
    ChangeSpeed(i8),
    Show(View),
    Debug,
}

/// A contest that is shared by three screens: the arena, the debugger and the results.
pub(super) type SharedContest = Rc<RefCell<Contest>>;

/// The battle that was played last, which the title keeps so that its standings can be opened again.
#[derive(Clone, Default)]
pub(super) struct LastBattle(Rc<RefCell<Option<SharedContest>>>);

impl LastBattle {
    /// Opens a new battle, and keeps it.
    pub fn begin(&self, contest: Contest, services: &mut Services) -> Go {
        let watch = Watch::new(contest, services);
        self.0.replace(Some(Rc::clone(&watch.contest)));
        Go::open(watch)
    }

    pub fn exists(&self) -> bool {
        self.0.borrow().is_some()
    }

    pub fn show_results(&self, services: &mut Services) -> Go {
        let Some(contest) = self.0.borrow().clone() else { return Go::Stay };
        Go::ask(Results::new(Rc::clone(&contest), None, services), move |round, services| {
            let Some(round) = round else { return Go::Stay };
            contest.borrow_mut().battle.show_round(round);
            Go::open(Watch { results_round: Some(round), ..Watch::of_shared(contest, services) })
        })
    }
}

pub(super) struct Watch {
    contest: SharedContest,
    stage: Stage,
    motion: Motion,
    pace: Pace,
    /// Messages in reply to a key, each with its time left. These take priority over the commentary.
    remarks: Vec<(String, Millis)>,
    since_rounds_end: Millis,
    /// The round that the results open on, once one has been watched again.
    results_round: Option<usize>,
}

impl Question for Watch {
    /// A trial of one snake can close with a card that the debugger has made for that snake.
    type Answer = NewCard;
}

impl Watch {
    pub fn new(contest: Contest, services: &mut Services) -> Self {
        let is_news = matches!(contest.purpose, Purpose::Rated | Purpose::Example)
            && super::is_newcomer(services);
        let watch = Self::of_shared(Rc::new(RefCell::new(contest)), services);
        // A player who has changed the speed has seen a battle, and is reminded of the speed instead.
        let remark = (is_news && watch.pace.speed == Speed::default())
            .then(|| ("CARDS STEER THEM, NOT YOU".to_owned(), REMARK_TIME));
        Self { remarks: Vec::from_iter(remark), ..watch }
    }

    fn of_shared(contest: SharedContest, services: &mut Services) -> Self {
        let stage = Stage::new(&contest.borrow().battle, contest.borrow().own_slot());
        let pace = Pace::at(services.memory.load::<WatchOptions>().unwrap_or_default().speed);
        Self {
            stage,
            contest,
            motion: Motion::Running,
            pace,
            remarks: Vec::new(),
            since_rounds_end: Millis::ZERO,
            results_round: None,
        }
    }

    pub fn open(contest: Contest, services: &mut Services) -> Go {
        Go::open(Self::new(contest, services))
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        SoftKeys([
            match self.motion {
                Motion::Paused => SoftKey::action("PLAY", Command::Move(Motion::Running)),
                _ => SoftKey::action("HALT", Command::Move(Motion::Paused)),
            },
            SoftKey::action("SLOW", Command::ChangeSpeed(-1)),
            SoftKey::action("FAST", Command::ChangeSpeed(1)),
            match self.stage.view {
                View::Usual => SoftKey::action("ZOOM", Command::Show(View::Zoom)),
                View::Zoom => SoftKey::action("ALL", Command::Show(View::Overview)),
                View::Overview => SoftKey::action("NEAR", Command::Show(View::Usual)),
            },
            SoftKey::menu("WHY", Command::Debug),
            SoftKey::action("SKIP", Command::Move(Motion::Skipping)),
        ])
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Go {
        match command {
            Command::Move(motion) => self.motion = motion,
            Command::ChangeSpeed(by) => {
                let speed = self.pace.speed.changed(by);
                services.memory.update(|options: &mut WatchOptions| options.speed = speed);
                self.pace.speed = speed;
                self.remarks = vec![(format!("SPEED {}", speed.label()), READING_TIME)];
            }
            Command::Show(view) => self.stage.show(view, &self.contest.borrow().battle),
            Command::Debug => return self.debug(),
        }
        Go::Stay
    }

    fn debug(&self) -> Go {
        let debugger = Debugger::new(Rc::clone(&self.contest), self.stage.chosen);
        Self::ask(debugger, |watch, (slot, new_card), services| {
            if slot != watch.stage.chosen {
                watch.stage.follow(Some(slot));
            }
            watch.motion = Motion::Paused;
            new_card.map_or(Go::Stay, |new_card| watch.hand_over(new_card, slot, services))
        })
    }

    /// Takes a new card back to the screen that its snake came from, or else to a new editor.
    fn hand_over(&self, new_card: NewCard, slot: usize, services: &mut Services) -> Go {
        let contest = self.contest.borrow();
        if contest.own_slot() == Some(slot) {
            return Self::answer(new_card);
        }
        let library = Library::load(&mut services.memory);
        let snake = contest.battle.snakes[slot].as_ref();
        let cause = match snake.and_then(|snake| library.present_version_of(snake)) {
            Some(entry) if entry.snake.cards.len() < MAX_CARDS => {
                return naming::edit(entry.clone(), Some(new_card), services);
            }
            Some(_) => "THE SNAKE HAS NINE CARDS BY NOW.",
            None => "THIS SNAKE IS NOT IN YOUR LIST.",
        };
        Go::open(Notice::new("No new card", cause))
    }

    fn show_results(&self, services: &mut Services) -> Go {
        let results = Results::new(Rc::clone(&self.contest), self.results_round, services);
        Self::ask(results, |watch, round, _| {
            let Some(round) = round else { return Go::Close };
            watch.contest.borrow_mut().battle.show_round(round);
            (watch.results_round, watch.motion) = (Some(round), Motion::Running);
            Go::Stay
        })
    }

    /// Follows the next snake, moving `step` slots at a time, or the action if `step` is `None`.
    fn follow(&mut self, step: Option<usize>) {
        let battle = &self.contest.borrow().battle;
        let slot = step.map(|step| battle.next_snake(self.stage.chosen, step));
        self.stage.follow(slot);
        let remark = slot.map_or("FOLLOWING THE ACTION".to_owned(), |slot| {
            format!("FOLLOWING {}", short(battle.name(slot)))
        });
        self.remarks = vec![(remark, READING_TIME)];
        self.remarks.extend(slot.map(|_| ("KEY 0 FOLLOWS THE ACTION".to_owned(), REMARK_TIME)));
    }

    fn step_by_hand(&mut self, is_forward: bool) {
        self.motion = Motion::Paused;
        let battle = &mut self.contest.borrow_mut().battle;
        match (is_forward, battle.is_at_rounds_end()) {
            (true, true) => _ = battle.begin_next_round(),
            (true, false) => battle.play_step(),
            (false, _) => battle.rewind_to(|battle| battle.round().is_between_steps()),
        }
    }

    /// Goes on to shortly before the next bite, or else to the round's end.
    fn skip_to_bite(&mut self) {
        let battle = &mut self.contest.borrow_mut().battle;
        let stop = battle.next_bite(|_| true).map(|(bite, _)| bite.step.saturating_sub(RUN_UP));
        while !battle.is_at_rounds_end() && stop.is_none_or(|stop| battle.round().steps() < stop) {
            battle.play_step();
        }
        self.stage.cut(battle);
        let remark = if stop.is_some() { "A BITE IS COMING" } else { "THERE WERE NO MORE BITES" };
        (self.remarks, self.motion) = (vec![(remark.to_owned(), READING_TIME)], Motion::Running);
    }

    /// Plays one tick's worth. Returns false once it is time for the results.
    fn play_on(&mut self) -> bool {
        let battle = &mut self.contest.borrow_mut().battle;
        match self.motion {
            Motion::Paused => {}
            Motion::Running if battle.is_at_rounds_end() => {
                self.since_rounds_end += TICK;
                if self.since_rounds_end >= BETWEEN_ROUNDS {
                    let goes_on = battle.begin_next_round();
                    self.stage.cut(battle);
                    return goes_on;
                }
            }
            Motion::Running => {
                self.since_rounds_end = Millis::ZERO;
                for _ in 0..self.pace.steps_in_tick() {
                    battle.play_step();
                }
            }
            Motion::Skipping => {
                for _ in 0..SKIPPED_TURNS {
                    if battle.is_decided() {
                        return false;
                    }
                    if !battle.play_turn() {
                        battle.begin_next_round();
                    }
                }
            }
        }
        self.stage.tick(battle);
        true
    }

    fn caption(&self, battle: &Battle) -> Option<Caption> {
        let (speed, is_running) = (self.pace.speed, self.motion == Motion::Running);
        let hold = if is_running { speed.steps_in(READING_TIME) } else { 0 };
        let quiet_steps = commentary::quiet_steps(battle);
        let (text, key) = match commentary::news(battle, hold) {
            _ if let Some((remark, _)) = self.remarks.first() => (remark.clone(), None),
            Some(news) => (news, None),
            None if battle.bites().is_empty()
                && quiet_steps <= 2 * hold
                && speed != Speed::default() =>
            {
                (format!("SPEED {}", speed.label()), None)
            }
            None if is_running
                && !battle.is_at_rounds_end()
                && quiet_steps > speed.steps_in(QUIET_TIME) =>
            {
                ("KEY + SKIPS TO NEXT BITE".to_owned(), Some(Key::Add))
            }
            None => return None,
        };
        Some(Caption { text, key })
    }
}

impl Screen<Services> for Watch {
    /// Repositions the camera, since the debugger or the results may have moved the battle in time.
    fn show(&mut self, _: &mut Services) -> Go {
        self.stage.cut(&self.contest.borrow().battle);
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match press.key {
            Key::Exit => return self.show_results(services),
            Key::Ac => self.motion = Motion::Paused,
            Key::Down => self.follow(Some(1)),
            Key::Up => self.follow(Some(SLOTS - 1)),
            Key::Zero => self.follow(None),
            Key::Add => self.skip_to_bite(),
            Key::Left | Key::Right => self.step_by_hand(press.key == Key::Right),
            key => {
                let command = self.soft_keys().command(if key == Key::Exe { Key::F1 } else { key });
                return command.map_or(Go::Stay, |command| self.obey(command, services));
            }
        }
        Go::Stay
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        if let Some((_, time)) = self.remarks.first_mut() {
            *time = *time - TICK;
        }
        self.remarks.retain(|&(_, time)| time > Millis::ZERO);
        let goes_on = self.play_on();
        self.save(services);
        if goes_on { Go::Stay } else { self.show_results(services) }
    }

    fn save(&mut self, services: &mut Services) {
        self.contest.borrow_mut().settle_if_decided(&mut services.memory);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let battle = &self.contest.borrow().battle;
        self.stage.draw(canvas, battle, self.caption(battle));
        self.soft_keys().draw(canvas);
        if self.motion == Motion::Skipping {
            canvas.busy_square();
        } else if self.motion == Motion::Running && battle.is_at_rounds_end() {
            super::draw_banner(canvas, results::reason(battle.round().outcome().end));
        }
    }
}
