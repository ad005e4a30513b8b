//! Names for the fields, as a statement would give them.

use super::{
    field::Field,
    role::{Index, Role},
};

pub(super) fn names(fields: &[Field], roles: &[Role]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (field, &role) in fields.iter().zip(roles) {
        let wanted = wanted(field, role).split(' ');
        let numbered =
            (2..).flat_map(|n| wanted.clone().take(1).map(move |name| format!("{name}{n}")));
        let mut all = wanted.clone().map(str::to_owned).chain(numbered);
        names.push(all.find(|name| !names.contains(name)).unwrap_or_default());
    }
    names
}

/// The names that suit a field, the best first.
fn wanted(field: &Field, role: Role) -> &'static str {
    let word = field.decimals().is_none() || matches!(role, Role::Row(_));
    let alone = field.line.fields().len() == 1;
    match role {
        Role::Cases => "T",
        Role::Unused => "unused",
        _ if field.hidden => "n m k",
        _ if role.counts() && field.in_table => "k",
        _ if role.counts() => "N M K Q L H",
        Role::Index { kind: Index::End(0), .. } => "u",
        Role::Index { kind: Index::End(_), .. } => "v",
        Role::Index { kind: Index::Axis(0), .. } => "r",
        Role::Index { kind: Index::Axis(_), .. } => "c",
        _ if field.is_piece => "a b c d e f g h p q x y z",
        _ if field.key.is_some() => "x y z p q",
        _ if field.array.is_some() => "A B C D",
        _ if word && alone => "S P W",
        _ if word => "s t p",
        _ if field.in_table && alone => "A B C D",
        _ if field.in_table => "a b w d e f g h",
        _ if field.line.first == 0 && field.line.singles < 4 => "N M K X Y Z",
        _ => "X Y Z U V",
    }
}
