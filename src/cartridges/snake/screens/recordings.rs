//! The original's recordings in the data folder.

use super::{Go, watch_recording};
use crate::parts::{LabelPicker, Notice, Services};
use crate::snake::files::{Format, Recording};
use crate::ui::SoftKey;

pub(super) fn open(services: &mut Services) -> Go {
    let mut names = services.memory.file_names();
    names.retain(|name| Format::of(name) == Some(Format::Recording));
    if names.is_empty() {
        let advice = "A .REC FILE OF THE 1992 GAME PLAYS WHEN YOU OPEN IT. \
                      THOSE THAT LIE BESIDE YOUR SNAKE FILES ARE LISTED HERE.";
        return Go::open(Notice::new("No recordings", advice));
    }
    let soft_keys = vec![SoftKey::action("PLAY", ())];
    Go::open(LabelPicker::<_, _>::of_labels(
        "Recordings",
        names.clone(),
        soft_keys,
        move |index, (), services| watch(&names[index], services),
    ))
}

fn watch(file_name: &str, services: &mut Services) -> Go {
    let bytes = services.memory.read_file(file_name).map_err(|error| error.to_string());
    match bytes.and_then(|bytes| Recording::read(&bytes).map_err(|error| error.to_string())) {
        Ok(recording) => watch_recording(recording, services),
        Err(cause) => Go::open(Notice::new(file_name, &cause)),
    }
}
