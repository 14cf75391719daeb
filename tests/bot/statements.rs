//! Finds every SQL statement in `src/store` and checks it against the schema, so that a wrong column
//! name or a missing bind fails even where no other test runs the statement.

use std::{collections::BTreeMap, fs, path::Path};

use regex::Regex;
use sqlx::{
    AssertSqlSafe, Column, Connection, Executor, SqlSafeStr, SqliteConnection, Statement as _,
};
use syn::{
    Expr, Lit, Pat, Token,
    punctuated::Punctuated,
    visit::{self, Visit},
};

/// The functions whose SQL is only known at run time. Every write runs the first, every `/forget`
/// the next two, and `hosting::restore` the last.
const BUILT_AT_RUN_TIME: [&str; 4] =
    ["run", "set_busy_timeout", "set_last_erasure", "users_with_hashes"];

/// The functions that read columns by name from rows that another function has fetched.
const FETCHED_BY: [(&str, &str); 2] = [("games", "game_rows"), ("read_game", "game_rows")];

#[derive(Default)]
struct Function {
    name: String,
    statements: Vec<Statement>,
    has_unknown_sql: bool,
    /// The columns that it reads with `get` or `try_get`.
    columns: Vec<String>,
    /// Every identifier in it, among which are the row structs that it reads.
    identifiers: Vec<String>,
    /// The row structs on which it calls `from_row`.
    decoded: Vec<String>,
}

struct Statement {
    sql: String,
    /// How many values are bound in each place where it runs.
    binds: Vec<usize>,
}

/// One thing that an expression may evaluate to.
#[derive(Clone)]
enum Value {
    Text(String),
    /// An index into the current function's statements, and the binds so far.
    Query(usize, usize),
    Unknown,
}

#[derive(Default)]
struct Sources {
    functions: Vec<Function>,
    current: Function,
    /// Whether the current file names the trait `Row`. Elsewhere `get` is a map's method.
    has_row_trait: bool,
    constants: BTreeMap<String, Vec<Value>>,
    variables: BTreeMap<String, Vec<Value>>,
    /// The columns of each struct that derives `FromRow`.
    rows: BTreeMap<String, Vec<String>>,
    faults: Vec<String>,
}

fn last_segment(path: &syn::Path) -> String {
    path.segments.last().unwrap().ident.to_string()
}

fn name_of(expr: &Expr) -> String {
    if let Expr::Path(path) = expr { last_segment(&path.path) } else { String::new() }
}

fn text_of(expr: &Expr) -> Option<String> {
    let Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) = expr else { return None };
    Some(text.value())
}

fn has_attribute(attributes: &[syn::Attribute], name: &str, word: &str) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident(name) && list.tokens.to_string().contains(word))
}

impl Sources {
    fn read(&mut self, path: &Path) {
        if path.is_dir() {
            fs::read_dir(path).unwrap().for_each(|entry| self.read(&entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            self.add(&fs::read_to_string(path).unwrap());
        }
    }

    fn add(&mut self, source: &str) {
        let file = syn::parse_file(source).unwrap();
        self.has_row_trait = Regex::new(r"\bRow\b").unwrap().is_match(source);
        self.constants.clear();
        for item in &file.items {
            if let syn::Item::Const(constant) = item
                && let Some(text) = text_of(&constant.expr)
            {
                self.constants.insert(constant.ident.to_string(), vec![Value::Text(text)]);
            }
        }
        self.visit_file(&file);
    }

    fn add_function(&mut self, signature: &syn::Signature, body: &syn::Block) {
        let function = Function { name: signature.ident.to_string(), ..Function::default() };
        let outer = std::mem::replace(&mut self.current, function);
        let variables = std::mem::replace(&mut self.variables, self.constants.clone());
        self.visit_signature(signature);
        self.visit_block(body);
        self.variables = variables;
        self.functions.push(std::mem::replace(&mut self.current, outer));
    }

    fn add_statement(&mut self, sql: Value, binds: usize) -> Value {
        let Value::Text(sql) = sql else {
            self.current.has_unknown_sql = true;
            return Value::Unknown;
        };
        self.current.statements.push(Statement { sql, binds: Vec::new() });
        Value::Query(self.current.statements.len() - 1, binds)
    }

    /// Follows SQL text and queries through an expression, and records where a query is run.
    fn evaluate(&mut self, expr: &Expr) -> Vec<Value> {
        if let Some(text) = text_of(expr) {
            return vec![Value::Text(text)];
        }
        match expr {
            Expr::Path(_) if self.variables.contains_key(&name_of(expr)) => {
                return self.variables[&name_of(expr)].clone();
            }
            Expr::Array(array) => {
                return array.elems.iter().flat_map(|item| self.evaluate(item)).collect();
            }
            Expr::Match(choice) => {
                self.visit_expr(&choice.expr);
                return choice.arms.iter().flat_map(|arm| self.evaluate(&arm.body)).collect();
            }
            Expr::Call(call)
                if name_of(&call.func).starts_with("query") || name_of(&call.func) == "raw_sql" =>
            {
                self.visit_expr(&call.func);
                let texts = self.evaluate(&call.args[0]);
                return texts.into_iter().map(|sql| self.add_statement(sql, 0)).collect();
            }
            Expr::Macro(call) => return vec![self.evaluate_macro(&call.mac)],
            Expr::MethodCall(call) => {
                let mut values = self.evaluate(&call.receiver);
                call.turbofish
                    .iter()
                    .for_each(|it| self.visit_angle_bracketed_generic_arguments(it));
                let arguments: Vec<_> = call.args.iter().flat_map(|it| self.evaluate(it)).collect();
                if call.method == "bind" {
                    for value in &mut values {
                        if let Value::Query(_, binds) = value {
                            *binds += 1;
                        }
                    }
                    return values;
                }
                let reads_column =
                    self.has_row_trait && (call.method == "get" || call.method == "try_get");
                // Any other method runs the query that it is called on, or that it is given.
                for value in values.into_iter().chain(arguments) {
                    match value {
                        Value::Query(at, binds) => self.current.statements[at].binds.push(binds),
                        Value::Text(column) if reads_column => self.current.columns.push(column),
                        Value::Text(_) | Value::Unknown => {}
                    }
                }
            }
            Expr::ForLoop(each) => {
                self.assign(&each.pat, &each.expr);
                self.visit_block(&each.body);
            }
            _ => visit::visit_expr(self, expr),
        }
        vec![Value::Unknown]
    }

    /// Expands the store's `insert!` and `update!`, and looks into the arguments of any macro.
    fn evaluate_macro(&mut self, call: &syn::Macro) -> Value {
        let name = last_segment(&call.path);
        let Ok(arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        else {
            self.current.has_unknown_sql |= call.tokens.to_string().contains("sqlx");
            return Value::Unknown;
        };
        let mut columns = Vec::new();
        for argument in &arguments {
            self.visit_expr(argument);
            if let Expr::Assign(pair) = argument {
                columns.push(name_of(&pair.left));
            }
        }
        let (sql, binds) = match (name.as_str(), arguments.first().and_then(text_of)) {
            ("insert", Some(into)) => {
                let marks = vec!["?"; columns.len()].join(", ");
                (format!("{into} ({}) VALUES ({marks})", columns.join(", ")), columns.len())
            }
            ("update", Some(table)) => {
                let assignments = columns.join(" = ?, ");
                (format!("UPDATE {table} SET {assignments} = ? WHERE id = ?"), columns.len() + 1)
            }
            _ => return Value::Unknown,
        };
        self.add_statement(Value::Text(sql), binds)
    }

    fn assign(&mut self, pattern: &Pat, expr: &Expr) {
        let values = self.evaluate(expr);
        self.visit_pat(pattern);
        let pattern = if let Pat::Type(typed) = pattern { &typed.pat } else { pattern };
        if let Pat::Ident(variable) = pattern {
            self.variables.insert(variable.ident.to_string(), values);
        }
    }

    /// The columns of a row struct, with those of the structs that are flattened into it.
    fn columns_of(&self, name: &str) -> Vec<String> {
        match self.rows.get(name) {
            Some(fields) => fields.iter().flat_map(|field| self.columns_of(field)).collect(),
            None => vec![name.to_owned()],
        }
    }

    /// Prepares every statement against a freshly migrated database, and returns what is wrong.
    async fn check(mut self) -> Vec<String> {
        let mut database = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        sqlx::migrate!().run(&mut database).await.unwrap();
        let unnamed_columns = Regex::new(r"INTO \w+\s+(VALUES|SELECT)").unwrap();
        let mut faults = std::mem::take(&mut self.faults);
        let mut unread: Vec<_> = self.rows.keys().collect();
        for function in &self.functions {
            let mut fault = |text: String| faults.push(format!("{}: {text}", function.name));
            if function.has_unknown_sql && !BUILT_AT_RUN_TIME.contains(&function.name.as_str()) {
                fault("its SQL is not a literal".into());
            }
            let fetcher = FETCHED_BY.iter().find(|(reader, _)| *reader == function.name);
            let fetcher = fetcher.and_then(|it| self.functions.iter().find(|f| f.name == it.1));
            let statements = &fetcher.unwrap_or(function).statements;
            let named =
                if statements.is_empty() { &function.decoded } else { &function.identifiers };
            unread.retain(|row| !named.contains(row));
            let rows = named.iter().filter(|name| self.rows.contains_key(*name));
            let mut wanted: Vec<_> = rows.flat_map(|row| self.columns_of(row)).collect();
            wanted.extend(function.columns.clone());
            if statements.is_empty() && !wanted.is_empty() {
                fault("it reads columns of an unknown statement".into());
            }
            for Statement { sql, binds } in statements {
                if unnamed_columns.is_match(sql) {
                    fault("its INSERT names no columns".into());
                }
                let text = AssertSqlSafe(sql.as_str()).into_sql_str();
                let prepared = match database.prepare(text).await {
                    Ok(prepared) => prepared,
                    Err(error) => {
                        fault(error.as_database_error().unwrap().message().into());
                        continue;
                    }
                };
                let parameters = prepared.parameters().unwrap().unwrap_right();
                if binds.is_empty() || binds.iter().any(|&count| count != parameters) {
                    fault(format!("it has {parameters} parameters, and runs with {binds:?} binds"));
                }
                let columns: Vec<_> = prepared.columns().iter().map(Column::name).collect();
                for column in &wanted {
                    if !columns.is_empty() && !columns.contains(&column.as_str()) {
                        fault(format!("its rows have no column {column}"));
                    }
                }
            }
        }
        faults.extend(unread.iter().map(|row| format!("{row}: its statement was not found")));
        faults
    }
}

impl Visit<'_> for Sources {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if !has_attribute(&item.attrs, "cfg", "test") {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        if has_attribute(&item.attrs, "derive", "FromRow") {
            let column = |field: &syn::Field| match &field.ty {
                syn::Type::Path(inner) if has_attribute(&field.attrs, "sqlx", "flatten") => {
                    last_segment(&inner.path)
                }
                _ => field.ident.as_ref().unwrap().to_string(),
            };
            let columns = item.fields.iter().map(column).collect();
            let other = self.rows.insert(item.ident.to_string(), columns);
            assert_eq!(other, None, "two row structs are called {}", item.ident);
        }
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.add_function(&item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.add_function(&item.sig, &item.block);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        if let Some(init) = &local.init {
            self.assign(&local.pat, &init.expr);
            init.diverge.iter().for_each(|(_, otherwise)| self.visit_expr(otherwise));
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        self.evaluate(expr);
    }

    fn visit_stmt_macro(&mut self, statement: &syn::StmtMacro) {
        self.evaluate_macro(&statement.mac);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if last_segment(path) == "from_row" {
            self.current.decoded.push(path.segments[0].ident.to_string());
        }
        visit::visit_path(self, path);
    }

    fn visit_ident(&mut self, ident: &syn::Ident) {
        if ident == "Executor" || ident == "QueryBuilder" {
            self.faults.push(format!("{ident} can run SQL that this test does not see"));
        }
        self.current.identifiers.push(ident.to_string());
    }
}

#[tokio::test]
async fn every_statement_fits_the_schema() {
    let mut sources = Sources::default();
    sources.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/store"));
    let count: usize = sources.functions.iter().map(|function| function.statements.len()).sum();
    assert!(count > 100, "only {count} statements were found");
    let faults = sources.check().await;
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[tokio::test]
async fn the_checker_finds_each_kind_of_mistake() {
    let mut sources = Sources::default();
    sources.add(
        r#"
        use sqlx::QueryBuilder;
        #[derive(FromRow)] struct NameRow { name: String, #[sqlx(flatten)] more: MoreRow }
        #[derive(FromRow)] struct MoreRow { age: u8 }
        fn right() { let q = sqlx::query("DELETE FROM names WHERE name = ?"); tx.run(q.bind(1)) }
        fn select() { sqlx::query("SELECT nmae FROM names").fetch_one(db) }
        fn inserts() { tx.run(insert!("INSERT INTO names", user_id = 1, nmae = 2)) }
        fn updates() { tx.run(update!("games", 1, mvoes = 2)) }
        fn listed() { for sql in ["DELETE FROM nmaes"] { tx.run(sqlx::query(sql)); } }
        fn binds() { tx.run(sqlx::query("DELETE FROM names WHERE name IN (?, ?)").bind(1)) }
        fn unnamed() { tx.run(sqlx::query("INSERT INTO names VALUES (1, 'a')")) }
        fn built() { tx.run(sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}")))) }
        fn field() -> NameRow { sqlx::query_as("SELECT * FROM names").fetch_one(db) }
        fn by_name() { sqlx::query("SELECT * FROM names").fetch_one(db).try_get("nmae") }
        fn elsewhere(row: Row) { row.try_get("name") }
        "#,
    );
    assert_eq!(
        sources.check().await,
        [
            "QueryBuilder can run SQL that this test does not see",
            "select: no such column: nmae",
            "inserts: table names has no column named nmae",
            "updates: no such column: mvoes",
            "listed: no such table: nmaes",
            "binds: it has 2 parameters, and runs with [1] binds",
            "unnamed: its INSERT names no columns",
            "built: its SQL is not a literal",
            "field: its rows have no column age",
            "by_name: its rows have no column nmae",
            "elsewhere: it reads columns of an unknown statement",
            "MoreRow: its statement was not found",
        ]
    );
}
