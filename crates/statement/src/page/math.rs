//! Writes TeX as people type it: `1 ≤ A_i ≤ 10^9`.

use regex_lite::Captures;

/// Braces inside more braces than this stay as they are.
const NESTING: usize = 4;

/// The text with each of its formulas made [`plain`].
pub(crate) fn without_tex(text: &str) -> String {
    let formula = regex!(r"\$\$?[^$]+\$\$?|\\\(.{1,400}?\\\)|\\\[.{1,400}?\\\]");
    let replace = |found: &Captures| {
        // Between two dollars that are only signs, there is a sentence.
        let is_prose = regex!("[가-힣]").is_match(&found[0]) && !found[0].contains('\\');
        if is_prose { found[0].to_owned() } else { plain(&found[0]) }
    };
    formula.replace_all(text, replace).into_owned()
}

pub(super) fn plain(tex: &str) -> String {
    let tex = regex!(r"^\s*(\$+|\\[(\[])|(\$+|\\[)\]])\s*$").replace_all(tex, "");
    let tex = regex!(r"(\d) *(\\[,;! ]|\{,\}|~) *(\d\d\d)").replace_all(&tex, "$1,$3");
    // Matches cannot overlap, so every other gap is left for a second pass.
    let tex = regex!(r"(\d) *(\\[,;! ]|\{,\}|~) *(\d\d\d)").replace_all(&tex, "$1,$3");
    let mut text = regex!(r"\\([a-zA-Z]+|.)").replace_all(&tex, command).into_owned();
    for _ in 0..NESTING {
        let group = regex!(r"\\frac *\{([^{}]*)\} *\{([^{}]*)\}|([_^]?) *\{([^{}]*)\}");
        text = group.replace_all(&text, ungrouped).into_owned();
    }
    let text = text.replace('⦃', "{").replace('⦄', "}");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn command(found: &Captures) -> String {
    let sign = match &found[1] {
        "le" | "leq" | "leqslant" | "leqq" => " ≤ ",
        "ge" | "geq" | "geqslant" | "geqq" => " ≥ ",
        "lt" => " < ",
        "gt" => " > ",
        "ne" | "neq" => " ≠ ",
        "in" => " ∈ ",
        "times" | "cdot" => "×",
        "cdots" | "ldots" | "dots" | "dotsc" => "…",
        "sim" => "~",
        "sum" => "∑",
        "vert" | "lvert" | "rvert" | "mid" => "|",
        "lfloor" => "⌊",
        "rfloor" => "⌋",
        "{" | "lbrace" => "⦃",
        "}" | "rbrace" => "⦄",
        "frac" | "dfrac" | "cfrac" | "tfrac" => r"\frac",
        "," | ";" | ":" | " " | "quad" | "qquad" | "\\" => " ",
        "!" | "left" | "right" | "displaystyle" | "rm" | "operatorname" => "",
        name if name.starts_with("text") || name.starts_with("math") => "",
        name @ ("min" | "max" | "log" | "gcd" | "%" | "#" | "_" | "&" | "$") => name,
        name if regex!(
            "^(alpha|[bz]?eta|gamma|delta|theta|lambda|mu|p[hs]?i|rho|sigma|tau|omega)$"
        )
        .is_match(name) =>
        {
            name
        }
        _ => &found[0],
    };
    sign.to_owned()
}

fn ungrouped(found: &Captures) -> String {
    let part = |index: usize| found.get(index).map_or("", |it| it.as_str().trim());
    let fraction = found.get(1).map(|_| (part(1), part(2))).or(part(4).split_once(r"\over "));
    match (fraction, part(3).chars().next()) {
        (Some((above, below)), _) => {
            format!("{}{}", &script('/', above.trim())[1..], script('/', below.trim()))
        }
        (None, Some(sign)) => script(sign, part(4)),
        (None, None) => format!(" {}", part(4)),
    }
}

/// A power, an index or a divisor after its sign, in brackets unless it is one word.
pub(super) fn script(sign: char, text: &str) -> String {
    match text {
        "" => String::new(),
        _ if regex!(r"^-?\w+$").is_match(text) => format!("{sign}{text}"),
        _ => format!("{sign}({text})"),
    }
}
