//! Candidate templates for prompt search, from files, corpus mining and back-translation.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use margin_eval::prompt_search::{Fact, TemplateMiner, back_translate, is_template};
use margin_llm::Client;

use crate::input::read_text;
use crate::input::tsv::TsvTable;
use crate::llm::HttpTransport;

#[derive(clap::Args)]
pub struct TemplateSources {
    /// More templates to try, in a column `template`; may be given several times
    #[arg(long = "templates", value_name = "FILE.tsv")]
    template_paths: Vec<PathBuf>,
    /// Mine the words between each fact's subject and object from these sentences, one a line
    #[arg(long = "sentences", value_name = "FILE")]
    sentences_path: Option<PathBuf>,
    /// Mine the dependency paths between them from these parses
    #[arg(long = "parses", value_name = "FILE.conllu")]
    parses_path: Option<PathBuf>,
    /// How many mined templates to try for each relation
    #[arg(long = "mined", value_name = "N", default_value_t = 5)]
    max_mined_templates: usize,
    /// Also try the manual template's round trips through other languages, which the endpoint translates
    #[arg(long)]
    back_translate: bool,
}

/// A row of a `--templates` file.
struct ListedTemplate {
    /// `None` if the file has no `relation` column, in which case the template applies to every relation.
    relation: Option<String>,
    template: String,
}

/// The loaded sources, from which each relation's candidates are generated.
pub struct TemplateGenerator<'a> {
    listed_templates: Vec<ListedTemplate>,
    miner: TemplateMiner<'a>,
    max_mined_templates: usize,
    translation_client: Option<&'a Client<HttpTransport>>,
}

/// Iterates over the `relation` column, which is empty if `table` has none.
fn get_relations(table: &TsvTable) -> Result<impl Iterator<Item = &str>> {
    let relations = if table.has_column("relation") { table.get_texts("relation")? } else { vec![] };
    Ok(relations.into_iter())
}

/// Parses the columns `subject`, `object` and `relation`. Without the last, every relation is the empty string.
pub fn parse_facts(table: &TsvTable) -> Result<Vec<Fact<'_>>> {
    let mut relations = get_relations(table)?;
    let subjects = table.get_texts("subject")?;
    let objects = table.get_texts("object")?;
    Ok(subjects
        .into_iter()
        .zip(objects)
        .map(|(subject, object)| Fact { relation: relations.next().unwrap_or_default(), subject, object })
        .collect())
}

/// Fails unless `template`, from the file at `path`, has each placeholder exactly once.
pub fn validate_template(template: &str, path: &Path) -> Result<()> {
    ensure!(is_template(template), "{}: {template:?} must contain [X] and [Y] once each", path.display());
    Ok(())
}

impl TemplateSources {
    pub fn list_paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.template_paths.iter().chain(&self.sentences_path).chain(&self.parses_path)
    }

    /// Reads the template files, and mines the corpora for `facts`. `client` is used only with `--back-translate`.
    pub fn load_generator<'a>(
        &self,
        facts: &'a [Fact<'a>],
        client: Option<&'a Client<HttpTransport>>,
    ) -> Result<TemplateGenerator<'a>> {
        Ok(TemplateGenerator {
            listed_templates: self.read_listed_templates()?,
            miner: self.mine_corpora(facts)?,
            max_mined_templates: self.max_mined_templates,
            translation_client: client.filter(|_| self.back_translate),
        })
    }

    fn read_listed_templates(&self) -> Result<Vec<ListedTemplate>> {
        let mut listed_templates = Vec::new();
        for path in &self.template_paths {
            let table = TsvTable::read(path)?;
            let mut relations = get_relations(&table)?;
            for template in table.get_texts("template")? {
                validate_template(template, path)?;
                let relation = relations.next().map(String::from);
                listed_templates.push(ListedTemplate { relation, template: template.into() });
            }
        }
        Ok(listed_templates)
    }

    fn mine_corpora<'a>(&self, facts: &'a [Fact<'a>]) -> Result<TemplateMiner<'a>> {
        let has_corpus = self.sentences_path.is_some() || self.parses_path.is_some();
        ensure!(
            !has_corpus || !facts.is_empty(),
            "--sentences and --parses need at least one fact to mine for"
        );
        let mut miner = TemplateMiner::new(facts);
        if let Some(path) = &self.sentences_path {
            for sentence in read_text(path)?.lines() {
                miner.mine_sentence(sentence);
            }
        }
        if let Some(path) = &self.parses_path {
            miner.mine_dependency_trees(&read_text(path)?).with_context(|| path.display().to_string())?;
        }
        Ok(miner)
    }
}

impl TemplateGenerator<'_> {
    /// Returns the candidates for `relation`, starting with `manual_templates`, whose first is the one that is
    /// back-translated. Templates that differ only in spaces are deduplicated.
    pub fn generate_templates(&self, relation: &str, manual_templates: &[&str]) -> Result<Vec<String>> {
        let mut templates: Vec<String> = manual_templates.iter().copied().map(String::from).collect();
        templates.extend(
            self.listed_templates
                .iter()
                .filter(|listed| listed.relation.as_ref().is_none_or(|name| name == relation))
                .map(|listed| listed.template.clone()),
        );
        templates.extend(self.miner.select_top_templates(relation, self.max_mined_templates));
        if let Some(client) = self.translation_client {
            templates.extend(pollster::block_on(back_translate(client, manual_templates[0]))?);
        }
        let mut seen_templates = HashSet::new();
        templates.retain(|template| seen_templates.insert(template.replace(' ', "")));
        Ok(templates)
    }
}
