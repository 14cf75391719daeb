//! Posting, editing and deleting a board, as a game does.

use reqwest::Method;
use serenity::http::Route;

use super::requests::{ask, explain, unreadable};
use crate::{
    check_result::CheckResult,
    discord::rest::{
        client::Rest,
        failure::{Failure, Success, code},
        outgoing::Payload,
    },
    ids::ChannelId,
    text::Language,
    views::sample::sample_boards,
};

const NOT_A_TEXT_CHANNEL: u64 = 50008;
const BLOCKED_BY_AUTOMOD: u64 = 200_000;

pub async fn check(rest: &Rest, channel: ChannelId) -> [(&'static str, CheckResult); 3] {
    let [post, edit, delete] = try_board(rest, channel).await.unwrap_or_else(|post| {
        let skipped = || CheckResult::skipped("needs a posted board");
        [post, skipped(), skipped()]
    });
    [("post", post), ("edit", edit), ("delete", delete)]
}

/// Posts, edits and deletes a board. Returns an error if the post left nothing to edit or delete.
async fn try_board(rest: &Rest, channel: ChannelId) -> Result<[CheckResult; 3], CheckResult> {
    let draw = async |message| {
        let drawn = rest.draw(message, Language::default()).await;
        drawn.map_err(|error| CheckResult::failed(format!("cannot draw the board: {error:#}")))
    };
    let [first, second] = sample_boards();
    let (first, second) = (draw(first).await?, draw(second).await?);

    let (posted, no_picture) = post(rest, channel, first).await.map_err(|it| not_posted(&it))?;
    let id = posted.message_id().ok_or_else(|| unreadable("message"))?;
    let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() };

    let second = if no_picture.is_some() { second.without_files() } else { Some(second) };
    let edit = match ask(rest, Method::PATCH, route, second.as_ref()).await {
        Ok(_) => CheckResult::passed("the board was changed"),
        Err(failure) => {
            CheckResult::failed(about_files(&failure).unwrap_or_else(|| cause(&failure)))
        }
    };
    let delete = match ask(rest, Method::DELETE, route, None).await {
        // A deletion whose answer was lost finds no message when it is repeated.
        Err(failure) if failure.code() != Some(code::UNKNOWN_MESSAGE) => {
            CheckResult::failed(format!("{}. Delete message {id} yourself", cause(&failure)))
        }
        _ => CheckResult::passed("the board is gone"),
    };
    let post = no_picture.map_or_else(
        || CheckResult::passed(format!("a board with buttons arrived in channel {channel}")),
        |why| CheckResult::failed(format!("the board arrived only as text: {why}")),
    );
    Ok([post, edit, delete])
}

/// Posts a board, as text if its picture is refused, and then also returns why. Discord does not
/// name a missing permission, so only the second try tells Attach Files from Send Messages.
async fn post(
    rest: &Rest,
    channel: ChannelId,
    board: Payload,
) -> Result<(Success, Option<String>), Failure> {
    let route = Route::ChannelMessages { channel_id: channel.0.into() };
    // Without a nonce, a repeat after a lost answer would leave a second board behind.
    let board = board.once(format!("check{:016x}", fastrand::u64(..)));
    let failure = match ask(rest, Method::POST, route, Some(&board)).await {
        Ok(posted) => return Ok((posted, None)),
        Err(failure) => failure,
    };
    let (Some(why), Some(text)) = (about_files(&failure), board.without_files()) else {
        return Err(failure);
    };
    Ok((ask(rest, Method::POST, route, Some(&text)).await?, Some(why)))
}

fn not_posted(failure: &Failure) -> CheckResult {
    CheckResult::failed(match failure {
        Failure::Refused { code: code::MISSING_PERMISSION, .. } => {
            "give the bot Send Messages there, or Send Messages in Threads if it is a thread, and \
             see that it is not timed out"
                .to_owned()
        }
        Failure::Unsure(_) => {
            format!("{}. If the board arrived after all, delete it yourself", cause(failure))
        }
        _ => cause(failure),
    })
}

fn about_files(failure: &Failure) -> Option<String> {
    let why = match failure.code()? {
        code::MISSING_PERMISSION => "give the bot Attach Files there",
        code::UPLOADS_LIMITED => "Discord has limited uploads in that server. Ask its owner",
        code::TOO_LARGE => "the picture was refused as too large. Check any proxy's limit",
        _ => return None,
    };
    Some(why.to_owned())
}

fn cause(failure: &Failure) -> String {
    let cause = match failure.code() {
        Some(code::UNKNOWN_CHANNEL) => {
            "there is no such channel. Turn on Developer Mode in Discord and use Copy Channel ID"
        }
        Some(code::MISSING_ACCESS) => {
            "the bot cannot see the channel. Invite it to the server and give it View Channel there"
        }
        Some(code::MISSING_PERMISSION) => "give the bot View Channel and Send Messages there",
        Some(code::UNKNOWN_MESSAGE) => {
            "something deleted the board at once. Exempt the bot from the server's moderation bots"
        }
        Some(code::THREAD_ARCHIVED) => "the thread is archived. Reopen it",
        Some(code::THREAD_LOCKED) => "the thread is locked. Unlock it",
        Some(code::DMS_REFUSED | code::NO_MUTUAL_SERVER) => {
            "that DM is closed to the bot. Try a server's channel"
        }
        Some(NOT_A_TEXT_CHANNEL) => "that channel takes no messages. Try a text channel",
        Some(BLOCKED_BY_AUTOMOD) => "AutoMod blocked the board. Exempt the bot's role from it",
        _ => return explain(failure),
    };
    cause.to_owned()
}
