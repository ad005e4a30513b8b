//! Makes an input format of a statement and some samples.
//!
//! The layout is a sketch of `simpan_format`: `lines` and `layout` choose it for a program, and JSON
//! shows it for a function. `program`, `forms` or `function` names its fields. `claims` then finds the
//! `subject` of each claim, and offers the change to a `reading`, where the samples have the last word.
//! `likely`, `numbering`, `uses`, `custom` and `caution` add what a statement leaves unsaid, and
//! `hints` and `seen` what it says in words that were not understood.

mod align;
mod caution;
mod cells;
mod claims;
mod compare;
mod custom;
mod describe;
mod edit;
mod field;
mod forms;
mod function;
mod graph;
mod hints;
mod items;
mod layout;
mod likely;
mod lines;
mod literal;
mod numbering;
mod passage;
mod place;
mod program;
mod quantity;
mod reading;
mod rules;
mod seen;
mod side;
mod slot;
mod subject;
mod symbols;
mod uses;

use field::Field;
use forms::Forms;
use passage::Passage;
use reading::Reading;
use simpan_format::sketch::{Sketch, heading};
use simpan_text::{Locale, Text, say::statement as say};

use crate::section::{Kind, Section};

pub(crate) fn format(
    sections: &[Section],
    parameters: Option<&[String]>,
    samples: &[&str],
    locale: Locale,
) -> Result<String, Text> {
    let passages = passage::passages(sections);
    let is_program = parameters.is_none();
    let mut forms = if is_program { Forms::spelled(&passages, samples) } else { Forms::default() };
    let is_form = Vec::from_iter((0..passages.len()).map(|at| forms.lists(&passages, at)));
    let is_own = |&at: &usize| passages[at].kind == Kind::Input && !is_form[at];
    let own = Vec::from_iter((0..passages.len()).filter(is_own).filter(|_| is_program));
    let mut outline = lines::outline(&passages, &own, samples);
    outline.has_forms = forms.find_cues(&passages, &outline);
    let calls = |sample: &&str| simpan_format::calls(sample, Some(parameters?.len())).ok();
    let samples: Vec<String> =
        samples.iter().flat_map(|it| calls(it).unwrap_or_else(|| vec![(*it).to_owned()])).collect();
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    let mut sketch = match parameters {
        Some(all) => {
            let hints: Vec<_> = all.iter().map(|it| function::hint(it, all, &passages)).collect();
            Sketch::of_function(&samples, &hints)?
        }
        None => layout::sketch(&mut outline, &samples, &forms.widths())?,
    };
    let mut fields = field::fields(&sketch);
    match parameters {
        Some(parameters) => function::name(&mut fields, parameters, &passages, &sketch),
        None => program::name(&mut fields, &outline, &sketch),
    }
    forms.name(&mut fields, &passages);
    describe::describe(&mut fields, &passages);
    numbering::find(&mut fields);
    field::settle_names(&mut fields, &mut sketch);

    let mut reading = Reading::new(&sketch, &fields, &samples);
    if !samples.is_empty() && reading.write(locale).is_none() {
        // What the statement calls the fields goes against the samples, which have the last word.
        return simpan_format::draft(&samples, Some(!is_program), locale);
    }
    let taken = claims::apply(&mut reading, &passages, &forms);
    let is_unread = |&(at, passage): &(usize, &Passage)| {
        let text = &passage.sentence.text;
        let is_layout = outline.understood.contains(&at)
            || is_form[at]
            || fields.iter().any(|it| it.passage == Some(at));
        let is_legend = fields.iter().any(|it| it.legend_quote.contains(text));
        is_unread(passage, taken[at].filter(|_| !is_legend), is_layout || is_legend)
    };
    let mut unread: Vec<&Passage> =
        passages.iter().enumerate().filter(is_unread).map(|it| it.1).collect();
    let is_blank = |(id, field): (usize, &Field)| {
        field.is_unseen() && field.seen.is_word && reading.edits.is_open(id)
    };
    if fields.iter().enumerate().any(is_blank) {
        return Err(say::needs_sample());
    }
    caution::graph(&mut reading, &passages);
    let root = passages.iter().find(|it| custom::root(&mut reading, &it.sentence));
    unread.retain(|&it| root.is_none_or(|root| !std::ptr::eq(root, it)));
    if !samples.is_empty() {
        numbering::parents(&mut reading);
        numbering::subsets(&mut reading);
        custom::intervals(&mut reading, &passages);
        custom::pairs(&mut reading);
        custom::places(&mut reading);
        custom::apart(&mut reading, &passages);
        cells::stands(&mut reading);
        custom::texts(&mut reading);
        custom::marks(&mut reading);
        custom::end(&mut reading);
        caution::strings(&mut reading, &passages, &unread);
        hints::apply(&mut reading, &passages);
        seen::rules(&mut reading, &passages, &unread);
    }
    let mut text =
        heading(locale) + &reading.write(locale).ok_or_else(simpan_text::say::draft::no_layout)?;
    if !unread.is_empty() {
        text += &format!("\n# {}\n", say::unread().get(locale));
        text.extend(
            unread.iter().map(|it| format!("#   {}\n", say::quote(&it.sentence.text).get(locale))),
        );
    }
    Ok(text)
}

/// Whether a sentence is about the input, and may hold a rule that the format lacks.
fn is_unread(passage: &Passage, taken: Option<bool>, is_layout: bool) -> bool {
    let (Passage { sentence, kind, .. }, promises) = (passage, passage.promises());
    let explains = sentence.has(phrase!("의미|뜻[한합이입]|나타[낸냅]|수도? 있[^는도게]|다음과 같|아래와 같|예를 들|표준 입력|공백[으을]|구[분별]|[은는두] 정수(이다|입니다)"));
    let is_remark = phrase!(r"^[[:punct:] ↩]*$|^그림 ?№$|^※ ?공지|제한 ?사항([은이]? 없.*)?$");
    let explains = explains || sentence.has(is_remark) || sentence.text.contains("return");
    match taken {
        Some(true) => false,
        _ if *kind == Kind::Story => promises,
        Some(false) => true,
        None => promises || sentence.has(phrase!("항상|반드시|언제나")) || !is_layout && !explains,
    }
}
