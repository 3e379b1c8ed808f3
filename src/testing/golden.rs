//! Recorded games, which pin what a seed gives.
//!
//! A recording is a file of JSON lines: the setup with the first view, each action with its events,
//! and the result with the last view. The views are seat 0's, and the events are the acting seat's.

use std::fs;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use super::play::{RandomPlay, take};
use crate::engine::{Mode, RulesVersion, Seat, Setup, Verdict};
use crate::save_file::{GameResult, SeatResult};

/// A game that chance does not end is quit after this many actions.
const LONGEST_RECORDING: usize = 200;

pub(super) struct Recordings<'a, M> {
    folder: &'a Path,
    /// JSON pointers into a view.
    ignored: &'a [&'a str],
    mode: PhantomData<M>,
}

impl<'a, M: Mode> Recordings<'a, M> {
    pub fn new(folder: &'a Path, ignored: &'a [&'a str]) -> Self {
        Self { folder, ignored, mode: PhantomData }
    }

    pub fn record_missing(&self) {
        fs::create_dir_all(self.folder).unwrap();
        for version in self.unrecorded_versions() {
            for example in M::Setup::examples() {
                let mut setup: Value = serde_json::from_str(&example.json).unwrap();
                setup["seed"] = "golden".into();
                let lines = self.play(&[json!({"setup": setup, "rules_version": version})]);
                let file =
                    self.folder.join(format!("{}-{version}-{}.jsonl", M::NAME, example.name));
                fs::write(
                    file,
                    lines.iter().map(|line| line.to_string() + "\n").collect::<String>(),
                )
                .unwrap();
            }
        }
    }

    pub fn check(&self) {
        if let Some(version) = self.unrecorded_versions().first() {
            panic!(
                "{} has no recording of version {version} of {}. Run this test once with UPDATE_GOLDEN=1.",
                self.folder.display(),
                M::NAME
            );
        }
        for file in self.files() {
            let (recorded, file) = (read(&file), file.display());
            let played = self.play(&recorded);
            for (line, (played, recorded)) in (1..).zip(played.iter().zip(&recorded)) {
                assert!(
                    played == recorded,
                    "{file}, line {line}: the game has changed.\nrecorded: {recorded}\n     now: {played}\n\
                     If games are saved anywhere, raise RULES_VERSION and keep the old rules. \
                     If not, delete the recordings and make them again."
                );
            }
            assert!(played.len() == recorded.len(), "{file} has no result");
        }
    }

    /// Plays the setup and the actions in `lines`, and goes on at random from there to the end.
    fn play(&self, lines: &[Value]) -> Vec<Value> {
        let (setup, version) = (&lines[0]["setup"], &lines[0]["rules_version"]);
        let mut game = RandomPlay::<M>::new(
            RulesVersion::deserialize(version).unwrap(),
            M::Setup::deserialize(setup).unwrap().settle().unwrap(),
            setup["seed"].as_str().expect("a recording has a seed").to_owned(),
        );
        let mut played =
            vec![json!({"setup": setup, "rules_version": version, "view": self.view(&game)})];
        let mut recorded = lines.iter().filter_map(|line| line.get("action")).cloned();
        while let Some(seat) = game.table.state().to_act() {
            let written = recorded.next().unwrap_or_else(|| {
                json!(if played.len() > LONGEST_RECORDING { M::QUIT } else { game.choose(seat) })
            });
            let outcome = M::Action::deserialize(&written).map_err(|cause| cause.to_string());
            let outcome = outcome.and_then(|action| take(&mut game.table, seat, &action));
            match outcome {
                Ok(record) => {
                    played.push(json!({"action": written, "events": record.events.seen_by(seat)}));
                }
                Err(refusal) => {
                    played.push(json!({"action": written, "refused": refusal}));
                    return played;
                }
            }
        }
        played.push(json!({"result": result_of(&game), "view": self.view(&game)}));
        played
    }

    fn view(&self, game: &RandomPlay<M>) -> Value {
        let mut view = json!(game.table.state().view(Seat::FIRST));
        for (parent, field) in self.ignored.iter().filter_map(|pointer| pointer.rsplit_once('/')) {
            view.pointer_mut(parent)
                .and_then(Value::as_object_mut)
                .map(|fields| fields.shift_remove(field));
        }
        view
    }

    /// `MODE.jsonl` and `MODE-ANYTHING.jsonl`.
    fn files(&self) -> Vec<PathBuf> {
        let files =
            fs::read_dir(self.folder).into_iter().flatten().map(|entry| entry.unwrap().path());
        let is_of_the_mode = |file: &PathBuf| {
            let name = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".jsonl"));
            name.and_then(|name| name.split('-').next()) == Some(M::NAME)
        };
        files.filter(is_of_the_mode).collect()
    }

    fn unrecorded_versions(&self) -> Vec<RulesVersion> {
        let recorded: Vec<Value> =
            self.files().iter().map(|file| read(file)[0]["rules_version"].clone()).collect();
        M::RULES_VERSION.and_older().filter(|version| !recorded.contains(&json!(version))).collect()
    }
}

fn read(file: &Path) -> Vec<Value> {
    let text = fs::read_to_string(file).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn result_of<M: Mode>(game: &RandomPlay<M>) -> GameResult {
    let state = game.table.state();
    let seats = game.seats().filter_map(|seat| {
        let Verdict { outcome, score, stats } = state.verdict(seat)?;
        Some(SeatResult {
            seat,
            outcome,
            score,
            stats: to_raw_value(&stats).unwrap(),
            rating_change: None,
            unrated_reason: None,
            counted: None,
        })
    });
    GameResult::new(state.end_reason().unwrap_or_default().to_owned(), seats.collect())
}
