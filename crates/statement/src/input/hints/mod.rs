//! Rules that a sentence only hints at. Statements have countless ways to word a rule, but few kinds of
//! rule, and each kind has its telling words. So those words choose the kind, the rest of the sentence
//! chooses the fields, and the samples decide among what is left.

mod readings;
mod seen;

use readings::Hint;
use regex_lite::Regex;
pub(super) use seen::rules as of_samples;
use simpan_format::sketch::Id;

use super::{
    describe::focuses, edit::Readings, field::Field, passage::Passage, quantity::called,
    reading::Reading, subject::shared_words,
};
use crate::{
    phrase::{Expr, NEVER, Sentence},
    section::Kind,
};

/// A kind of rule.
struct Sort {
    /// The words that tell of it in the input's own sentences, and the plainer ones that do in a story.
    words: &'static Regex,
    story: Option<&'static Regex>,
    /// What its rules look like.
    rule: &'static Regex,
    readings: fn(&Hint, Id) -> Readings,
}

fn sorts() -> [Sort; 9] {
    let sort = |words, story, rule, readings| Sort { words, story, rule, readings };
    [
        sort(
            phrase!(format!(
                "(서로|모두) 다[른르릅름]|다르[게고며]|(중복|같은|겹[치쳐칠]|동일|다시|여러 번|№ ?번 이상).{{0,25}}{NEVER}"
            )),
            Some(phrase!("모두 다[르릅]|서로 다른 (수|정수|자연수)|까지.*(순열|하나씩)")),
            regex!("distinct|!=|simple|rising|tree|count| > "),
            |hint, id| hint.distinct(id),
        ),
        sort(
            phrase!("정렬[되된돼]|차순|[증감][가소]하(는 순|지 않)"),
            Some(phrase!("정렬(되어|된).*주어")),
            regex!(r"sorted|rising|\[i\+1\]"),
            |hint, id| hint.in_order(id),
        ),
        sort(
            phrase!(
                "(적어도|[개번칸명회] ?이상|№ ?이상 (있|존재|주어)|반드시)[^,]*(존재|있|주어|등장|나타|들어[온옵]|보다|입력)"
            ),
            None,
            regex!("count|max"),
            |hint, id| hint.present(id),
        ),
        sort(
            phrase!("(^|[^중] )하나의|№ ?(개[로만이가]|번만|번 [가-힣]+로)"),
            None,
            regex!("count"),
            |hint, id| hint.counted(id),
        ),
        sort(
            phrase!(format!(
                "(첫|마지막|시작과 끝|^(¤[와과] )?¤[은는]|§번 칸).*(항상|반드시|무조건|보장|{NEVER})|(^|[, ])¤ ?= ?№(,|이[다고며])"
            )),
            None,
            regex!(r"\[0\]|\[len"),
            |hint, id| hint.ends(id),
        ),
        sort(
            phrase!("(^| |총)합[이은과].*| 총 [가-힣]+[이은는] .*"),
            Some(phrase!("합[이은과].*같[다고습]")),
            regex!(r"sum|\+"),
            |hint, id| hint.sum(id),
        ),
        sort(phrase!("№의 배수.*"), None, regex!("%"), |hint, id| hint.multiple(id)),
        sort(
            phrase!(
                "(갈|[이도][동착달]할|나갈|탈출할) 수 있|이동[이가]? ?가능|(경로|방법|길)[은는이가] .{0,9}존재"
            ),
            None,
            regex!("reaches|region|tree"),
            |hint, id| hint.way(id),
        ),
        sort(phrase!("서로 ?소[이임입)]|기약"), None, regex!("gcd"), |hint, id| {
            hint.coprime(id)
        }),
    ]
}

pub(super) fn apply(reading: &mut Reading, passages: &[Passage]) {
    let fields = reading.fields;
    let is_no_promise = phrase!(
        r"^\(?(예를|예[:)제]|만약|만일)|수도 ?있|[^갈할] 수 있|않을 수|출력|구하|필요|면 |경우에"
    );
    for (passage, focus) in passages.iter().zip(focuses(fields, passages)) {
        let Passage { sentence, kind, .. } = passage;
        let is_story = *kind == Kind::Story && !passage.promises();
        for sort in sorts().iter().filter(|_| !sentence.has(is_no_promise)) {
            let words = if is_story { sort.story } else { Some(sort.words) };
            let words = words.and_then(|it| it.find(&sentence.masked));
            let is_new = !reading.edits.has_rule(&sentence.text, sort.rule);
            let Some(words) = words.filter(|_| is_new).map(|it| it.as_str()) else { continue };
            let score = |&id: &Id| about(fields, id, sentence) + usize::from(focus.contains(&id));
            let mut ids =
                Vec::from_iter((0..fields.len()).filter(|&id| fields[id].is_list() || !is_story));
            ids.retain(|&id| !fields[id].seen.hidden && fields[id].seen.forms.is_empty());
            ids.sort_by_key(|id| std::cmp::Reverse(score(id)));
            // The likeliest fields that can have such a rule are meant, whether the samples keep it or not.
            let hint = Hint { fields, edits: &reading.edits, sentence, words };
            let mut all =
                Vec::from_iter(ids.iter().map(|id| (score(id), (sort.readings)(&hint, *id))));
            all.retain(|it| !it.1.is_empty());
            let best = all.first().map(|it| it.0);
            for (_, readings) in all.into_iter().filter(|it| Some(it.0) == best) {
                reading.guess_first(readings, &sentence.text);
            }
        }
    }
}

/// How much of a sentence points at a field.
fn about(fields: &[Field], id: Id, sentence: &Sentence) -> usize {
    let field = &fields[id];
    let names = sentence.exprs(&sentence.masked).flat_map(Expr::names);
    let is_named =
        names.filter(|it| !it.is_index()).any(|it| called(fields, it, None).contains(&id));
    let meanings = field.legend.iter().map(|it| shared_words(&sentence.text, &it.1)).max();
    8 * usize::from(is_named)
        + 2 * shared_words(&sentence.text, &field.label).max(meanings.unwrap_or(0))
        + shared_words(&sentence.text, &field.context).min(1)
}
