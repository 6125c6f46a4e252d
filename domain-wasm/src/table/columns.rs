//! Recognises a header, and says what each column holds.

use super::cell::{Line, starts_with_digit, tighten};
use crate::text::{fold, truncate_at_word};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Name,
    Sets,
    Reps,
    Load,
    Rest,
    Rpe,
    Notes,
    Week,
    Day,
    Section,
    /// Left of the names and untitled, or a row number.
    Margin,
    /// Kept in the notes, under its title.
    Other,
}

pub(super) struct Column {
    pub role: Role,
    pub title: String,
    /// From a title such as `Descanso (min)`.
    pub unit: Option<&'static str>,
}

pub(super) struct Columns(pub Vec<Column>);

const NAMES: [(Role, &str); 11] = [
    (
        Role::Name,
        "ejercicio ejercicios exercise exercises movimiento nombre name actividad",
    ),
    (Role::Sets, "series serie sets set rondas vueltas"),
    (
        Role::Reps,
        "repeticiones repeticion repes reps rep repetitions",
    ),
    (Role::Load, "carga cargas peso lastre load weight kg"),
    (
        Role::Rest,
        "descanso descansos desc pausa pausas recuperacion rest",
    ),
    (Role::Rpe, "rpe esfuerzo"),
    (
        Role::Notes,
        "notas nota observaciones obs comentarios indicaciones notes",
    ),
    (Role::Week, "semana week"),
    (Role::Day, "dia sesion day session"),
    (Role::Section, "bloque seccion section block"),
    (Role::Margin, "orden"),
];

/// Words that may stand beside a column's name: `Nº de series`, `Tiempo de descanso en seg`.
const FILLERS: &str = "n no nro num numero cant cantidad de del por entre en x o y lado tiempo \
    duracion objetivo target s seg segs segundos sec seconds min minutos lb extra intensidad";

impl Columns {
    /// The order of a table with no header, from the column `first` on.
    pub fn usual(first: usize) -> Self {
        let usual = [Role::Name, Role::Sets, Role::Reps, Role::Load, Role::Rest];
        let roles = std::iter::repeat_n(Role::Margin, first).chain(usual);
        Self(roles.map(Column::untitled).collect())
    }

    pub fn from_header(line: &Line) -> Option<Self> {
        if line.filled().take(3).skip(1).any(is_amount) {
            return None;
        }
        if let [only] = &line.cells[..] {
            // A header whose tabs were lost.
            let is_header = only.bytes().filter(|&byte| byte == b' ').count() >= 2
                && only.split(' ').all(is_column_name);
            return is_header.then(|| Self::usual(0));
        }
        let mut columns: Vec<Column> = Vec::new();
        for cell in &line.cells {
            let mut column = Column::titled(cell);
            if columns.iter().any(|earlier| earlier.role == column.role) {
                column.role = Role::Other;
            }
            columns.push(column);
        }
        let mut columns = Self(columns);
        let count = |roles: &[Role]| {
            roles
                .iter()
                .filter_map(|&role| columns.position(role))
                .count()
        };
        let main = count(&[Role::Name, Role::Sets, Role::Reps]);
        if main == 0 || main + count(&[Role::Load, Role::Rest]) < 2 {
            return None;
        }
        columns.fill_in();
        Some(columns)
    }

    pub fn position(&self, role: Role) -> Option<usize> {
        self.0.iter().position(|column| column.role == role)
    }

    /// Empty when there is no such column, or the line ends before it.
    pub fn cell<'a>(&self, line: &'a Line, role: Role) -> &'a str {
        match self.position(role) {
            Some(index) if index < line.cells.len() => &line.cells[index],
            _ => "",
        }
    }

    /// Gives a role to the columns that only their place explains.
    fn fill_in(&mut self) {
        if self.position(Role::Name).is_none() {
            let first_value = self
                .0
                .iter()
                .position(|c| matches!(c.role, Role::Sets | Role::Reps));
            let before = &self.0[..first_value.unwrap_or(0)];
            let unknown = before.iter().rposition(|c| c.role == Role::Other);
            match unknown.or(before.len().checked_sub(1)) {
                Some(index) => self.0[index].role = Role::Name,
                None => self.0.insert(0, Column::untitled(Role::Name)),
            }
        }
        let name = self.position(Role::Name).unwrap_or(0);
        let mut has_reps = self.position(Role::Reps).is_some();
        for (index, column) in self.0.iter_mut().enumerate() {
            let title = fold(&column.title);
            if column.role != Role::Other {
                continue;
            } else if index < name && title.chars().count() <= 3 {
                column.role = Role::Margin;
            } else if !has_reps && (title.starts_with("tiempo") || title.starts_with("duracion")) {
                (column.role, has_reps) = (Role::Reps, true);
            }
        }
    }
}

impl Column {
    fn untitled(role: Role) -> Self {
        Self {
            role,
            title: String::new(),
            unit: None,
        }
    }

    fn titled(cell: &str) -> Self {
        let title = truncate_at_word(&tighten(cell), 40);
        let folded = fold(&title);
        let unit = words(&folded).find_map(|word| match word {
            "min" | "minutos" => Some("min"),
            "seg" | "segs" | "segundos" => Some("s"),
            "kg" => Some("kg"),
            "lb" => Some("lb"),
            _ => None,
        });
        let role = role_named(&folded).unwrap_or(Role::Other);
        let takes_unit = match role {
            Role::Rest => unit == Some("min"),
            Role::Reps => !folded.contains("rep"),
            _ => matches!(role, Role::Load | Role::Other),
        };
        Self {
            role,
            title,
            unit: unit.filter(|_| takes_unit),
        }
    }
}

/// `4` or `8-10`, which no header holds; `1RM` might be a title.
fn is_amount(cell: &str) -> bool {
    cell.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-')) && starts_with_digit(cell)
}

pub(super) fn is_column_name(cell: &str) -> bool {
    role_named(&fold(cell)).is_some()
}

/// Every word must belong in a header, so that `Peso muerto` stays an exercise.
fn role_named(folded: &str) -> Option<Role> {
    let mut role = None;
    for word in words(folded.split(['(', '[']).next()?) {
        let is_in = |list: &str| list.split(' ').any(|known| known == word);
        match NAMES.iter().find(|(_, names)| is_in(names)) {
            Some(&(named, _)) => role = role.or(Some(named)),
            None if is_in(FILLERS) => {}
            None => return None,
        }
    }
    role
}

fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
}
