//! Choosing a battle's snakes and rounds.

use super::watch::LastBattle;
use super::{Go, short};
use crate::hardware::{Key, Modifiers, Press};
use crate::parts::{Form, FormReply, LabelPicker, Question, Row, Screen, Services, Sheet};
use crate::snake::SLOTS;
use crate::snake::choice::Choice;
use crate::snake::library::Entry;
use crate::snake::progress::Rounds;
use crate::ui::{Canvas, SoftKey};

#[derive(Clone, Copy)]
enum Command {
    /// Puts the snake with this library index in the selected place. `None` empties the place.
    Snake(Option<usize>),
    Pick,
    Rounds(u8),
    Fight,
}

/// A list of snakes, which answers with an index into the library.
type SnakePicker = LabelPicker<Services, (), usize>;

pub(super) fn origin(entry: &Entry) -> String {
    match entry.pen() {
        Some(pen) => format!("PEN {pen}"),
        None if entry.is_friends() => "FRIEND".to_owned(),
        None => if entry.is_editable() { "MINE" } else { "SNK" }.to_owned(),
    }
}

pub(super) struct SetupForm {
    choice: Choice,
    form: Form,
    last_battle: LastBattle,
}

impl SetupForm {
    pub fn new(last_battle: LastBattle, services: &mut Services) -> Self {
        Self { choice: Choice::load(&mut services.memory), form: Form::default(), last_battle }
    }

    fn sheet(&self) -> Sheet<Command> {
        let choice = &self.choice;
        let (fight, count) =
            (SoftKey::action("PLAY", Command::Fight), choice.library.entries.len());
        let snake_row = |place: usize| {
            let (entry, nobody) = (choice.entry(place), choice.may_be_empty(place).then_some(None));
            let name = entry.map_or("-".to_owned(), |entry| short(&entry.snake.name));
            let snakes = (0..count).map(Some).chain(nobody).map(Command::Snake);
            let pick = SoftKey::menu("LIST", Command::Pick);
            let clear = nobody.and_then(|nobody| SoftKey::action("NONE", Command::Snake(nobody)));
            Row::new(&format!("Snake {}", place + 1), name)
                .remark(entry.map(origin).unwrap_or_default())
                .choices(choice.places[place].unwrap_or(count), snakes)
                .soft_keys(vec![pick, clear, None, None, None, fight.clone()])
        };
        let usual_rounds = [1, 3, 5, 10, 50]
            .map(|count| SoftKey::action(&count.to_string(), Command::Rounds(count)));
        let rounds = Row::new("Rounds", choice.rounds)
            .number(choice.rounds.get(), 1..=99, Command::Rounds)
            .soft_keys(usual_rounds.into_iter().chain([fight.clone()]).collect());
        let is_alone = choice.places.iter().flatten().count() == 1;
        Sheet {
            warning: if is_alone { "PRACTICE, UNRATED" } else { "" },
            ..Sheet::new("Battle", 7, (0..SLOTS).map(snake_row).chain([rounds]))
        }
    }

    fn pick(&self) -> Go {
        let entries = &self.choice.library.entries;
        let names = entries.iter().map(|entry| short(&entry.snake.name));
        let soft_keys = vec![None, None, None, None, None, SoftKey::action("OK", ())];
        let picker = SnakePicker::of_labels("Pick a snake", names, soft_keys, |index, (), _| {
            SnakePicker::answer(index)
        });
        let current = self.choice.places[self.form.selected()].unwrap_or(0);
        let picker = picker.with_remarks(entries.iter().map(origin)).at(current);
        Self::ask(picker, |form, index, services| form.obey(Command::Snake(Some(index)), services))
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Go {
        match command {
            Command::Pick => return self.pick(),
            Command::Fight => {
                return self.last_battle.begin(self.choice.begin(&mut services.rng), services);
            }
            Command::Snake(index) => self.choice.places[self.form.selected()] = index,
            Command::Rounds(count) => self.choice.rounds = Rounds::nearest(count.into()),
        }
        self.choice.save(&mut services.memory);
        Go::Stay
    }
}

impl Screen<Services> for SetupForm {
    /// Reloads the choice, and turns off A-LOCK, which would turn the digits into letters.
    fn show(&mut self, services: &mut Services) -> Go {
        (self.choice, services.modifiers) =
            (Choice::load(&mut services.memory), Modifiers::default());
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match (self.form.press(press, &self.sheet()), press.key) {
            (FormReply::Command(command), _) => self.obey(command, services),
            (FormReply::Ignored, Key::Exe) => self.obey(Command::Fight, services),
            (FormReply::Ignored, Key::Exit) => Go::Close,
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        self.form.draw(canvas, &self.sheet(), services);
    }

    fn follows_memory(&self) -> bool {
        true
    }
}
