//! `mode=compare`: a chart for each plan, and the same figures as tables.

use super::{Activity, Frame, News};
use crate::options::Puzzle;
use crate::options::coins::CoinsPuzzle;
use crate::player::compare::{Race, coin_plans, visit_coins, visit_hats};
use crate::player::{Action, Drawer, Notes};
use crate::scene::charts::{Panel, growth, survivors, weighings};
use crate::scene::{Layout, Node, Picture, Poster};
use crate::solver::Meter;
use crate::story::compare::{Entry, TABLE, Table, coins, hats};
use crate::story::words::sentences;
use crate::ui::widgets::{self, button, div};

const HILL_ROOM: f32 = 66.0;

enum Plans {
    Hats(Race),
    Coins(CoinsPuzzle, Vec<coins::Contender>),
}

pub struct Compare {
    plans: Plans,
    /// For each chart, its words and any button to its worst case.
    charts: Vec<(Entry, Node)>,
    shows_table: bool,
    reduced_motion: bool,
}

impl Compare {
    pub async fn new(puzzle: &Puzzle, notes: &Notes, meter: &Meter) -> Self {
        let mut charts = Vec::new();
        let mut add = |entry: Entry, words: &str, changes| {
            let name = format!("{words}: {}", entry.heading[0]);
            charts.push((entry, button("quiet", words, Action::Visit(changes)).attr("aria-label", &name)));
        };
        let plans = match puzzle {
            Puzzle::Hats(puzzle) => {
                let mut race = Race::new(puzzle, meter).await;
                race.restore(notes);
                race.contenders.iter().for_each(|plan| add(plan.entry(), hats::WORST, visit_hats(plan)));
                Plans::Hats(race)
            }
            Puzzle::Coins(puzzle) => {
                let plans = coin_plans(puzzle, meter).await;
                plans.iter().for_each(|plan| add(plan.entry(), coins::WORST, visit_coins(plan)));
                charts.push((coins::growth(puzzle), div("")));
                Plans::Coins(puzzle.clone(), plans)
            }
        };
        Self { plans, charts, shows_table: notes.flag("table"), reduced_motion: false }
    }

    fn race(&self) -> Option<&Race> {
        if let Plans::Hats(race) = &self.plans { Some(race) } else { None }
    }

    fn chart(&self, index: usize, layout: Layout) -> Picture {
        match &self.plans {
            Plans::Hats(race) => {
                let plan = &race.contenders[index];
                let room = HILL_ROOM + survivors::extra_room(plan.setup.prisoners());
                // The histogram grows towards the outline, and a run that was cut short is scaled up to it.
                let deals = if race.is_running() { hats::DEALS } else { race.dealt() };
                let share = |survivors: usize| f64::from(plan.counts[survivors]) / deals as f64;
                let panel = Panel::row(layout, &self.charts[index].0.heading, room);
                survivors::draw(panel, &plan.analysis, if deals > 0 { Some(&share) } else { None })
            }
            Plans::Coins(puzzle, plans) => match plans.get(index) {
                Some(plan) => weighings::draw(puzzle, plan, layout),
                None => growth::draw(puzzle, layout),
            },
        }
    }

    fn caption(&self) -> String {
        match &self.plans {
            Plans::Hats(race) => hats::caption(&race.contenders, race.dealt(), race.is_running()),
            Plans::Coins(puzzle, plans) => coins::caption(puzzle, plans),
        }
    }

    fn tables(&self) -> Node {
        let tables = match &self.plans {
            _ if !self.shows_table => return div(""),
            Plans::Hats(race) => hats::tables(&race.contenders, race.dealt()),
            Plans::Coins(puzzle, plans) => coins::tables(puzzle, plans),
        };
        tables.iter().fold(div("drawer"), |drawer, cells| drawer.child(table(cells)))
    }
}

fn table(rows: &Table) -> Node {
    let mut body = Node::new("tbody");
    for (row, cells) in rows.iter().enumerate() {
        let mut line = Node::new("tr");
        for (column, text) in cells.iter().enumerate() {
            let cell = match (row, column) {
                (0, _) => Node::new("th").attr("scope", "col"),
                (_, 0) => Node::new("th").attr("scope", "row"),
                _ => Node::new("td"),
            };
            line.push(cell.text(text));
        }
        body.push(line);
    }
    Node::styled("table", "compare-table").child(body)
}

impl Activity for Compare {
    fn act(&mut self, action: &Action, _: &str, news: &mut News) {
        match (action, &mut self.plans) {
            (Action::Toggle(_), _) => self.shows_table = !self.shows_table,
            (Action::Trials(true), Plans::Hats(race)) => {
                race.start(self.reduced_motion);
                news.announcement = hats::DEALING.into();
            }
            (Action::Trials(false), Plans::Hats(race)) => {
                race.stop();
                news.announcement = self.caption();
            }
            _ => {}
        }
    }

    fn configure(&mut self, frame: &Frame) {
        self.reduced_motion = frame.reduced_motion;
    }

    fn is_moving(&self) -> bool {
        self.race().is_some_and(Race::is_paced)
    }

    fn tick(&mut self, seconds: f32, _: &mut News) {
        if let Plans::Hats(race) = &mut self.plans {
            race.tick(seconds);
        }
    }

    fn is_working(&self) -> bool {
        self.race().is_some_and(Race::is_due)
    }

    fn work(&mut self, news: &mut News) {
        if let Plans::Hats(race) = &mut self.plans {
            race.deal();
            if !race.is_running() {
                news.announcement = self.caption();
            }
        }
    }

    fn save(&self) -> Notes {
        self.race().map(Race::save).unwrap_or_default().with_flag("table", self.shows_table)
    }

    fn title(&self) -> String {
        match &self.plans {
            Plans::Hats(race) => hats::title(race.contenders[0].setup.prisoners()),
            Plans::Coins(puzzle, _) => coins::title(puzzle),
        }
    }

    fn view(&self, frame: &Frame) -> Node {
        let mut charts = div("").attr("part", "stage");
        for (index, (entry, worst)) in self.charts.iter().enumerate() {
            let picture = widgets::pictured("picture", frame.layout, &|layout| self.chart(index, layout));
            let picture = picture.attr("role", "img").attr("aria-label", &entry.description);
            charts.push(div("compare-chart").child(picture).child(worst.clone()));
        }
        let opener = button("choice", TABLE, Action::Toggle(Drawer::Table)).state("aria-expanded", self.shows_table);
        let mut row = div("row compare-actions").child(opener);
        if let Some(race) = self.race() {
            let starts = !race.is_running();
            row.push(button("primary", if starts { hats::RUN } else { hats::STOP }, Action::Trials(starts)));
        }
        div("compare")
            .child(charts)
            .child(div("telling").child(widgets::caption(&self.caption())))
            .child(div("controls").attr("part", "controls").child(row))
            .child(self.tables())
    }

    fn poster(&self, _: &Frame, layout: Layout) -> Poster {
        let descriptions: Vec<&str> = self.charts.iter().map(|chart| &*chart.0.description).collect();
        Poster {
            pictures: (0..self.charts.len()).map(|index| self.chart(index, layout)).collect(),
            caption: self.caption(),
            description: sentences(&descriptions),
            ..Poster::default()
        }
    }
}
