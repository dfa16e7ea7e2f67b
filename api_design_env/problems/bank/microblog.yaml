version: 3
world: microblog
revision: 1
split: train
brief:
  - "Warble is a small social network for short posts. nobody wrote a spec, so here are the threads from our #api-rewrite channel"
  - "scrollback from the Warble team chat (we do microblogging: posts, follows, circles, DMs). each snippet is one thread that ended in a decision"
model:
  member:
    fields:
      handle: unique, required
      display name: required
      avatar: binary, bulky
      email: label private
      spam score: number, server, label safety
    transitions:
      suspend: active -> suspended
  post:
    fields:
      author: link to member, required
      body: required
      audience: everyone|unlisted|self, required
      permalink: unique, server
      like count: integer, server
      posted time: datetime, server
    transitions:
      retract: visible -> retracted
  poll option:
    fields:
      post: link, required
      caption: required
      tally: integer, server
  reply:
    fields:
      post: link, required
      author: link to member, required
      body: required
  like:
    fields:
      post: link, required
      member: link, required
  muted word:
    fields:
      member: link, required
      phrase: required
  circle:
    fields:
      name: required
      charter: string
      topic: art|sport|science|local, required
  steward:
    fields:
      circle: link, required
      nickname: required
  join request:
    fields:
      circle: link, required
      member: link, required
      pitch: required
    transitions:
      admit: pending -> admitted
  conversation:
    fields:
      subject: string
      share id: unique, server
  participant:
    fields:
      conversation: link, required
      member: link, required
  direct message:
    fields:
      conversation: link, required
      sender: link to member, required
      text: required
  notification:
    fields:
      member: link, required
      summary: server
    transitions:
      dismiss: unread -> dismissed
  moderator:
    fields:
      nickname: required
  report:
    permanent: true
    fields:
      post: link, required
      moderator: link
      category: spam|abuse|spoiler, required
    transitions:
      uphold: open -> upheld
  appeal:
    fields:
      member: link, required
      plea: required
    transitions:
      grant: submitted -> granted
  takeout:
    fields:
      member: link, required
      format: json|html, required
      download link: server
  invite:
    fields:
      code: unique, server
      seats left: integer, server
  bot:
    fields:
      name: required
  trend:
    fields:
      hashtag: required
      volume: integer, server
    transitions:
      feature: candidate -> featured
roles:
  lurker:
    anonymous: true
    rules:
      reads post if audience == 'everyone' and status == 'visible'; reads reply, poll option via post: "lurkers: a post has to be visible AND audience everyone. replies and poll options follow their post."
      never reads private, safety, conversation, direct message, notification, report, takeout, muted word: "they get zero private or safety fields, conversations, direct messages, notifications, reports, takeouts or muted words."
  member:
    rules:
      reads post if audience in ['everyone', 'unlisted'] or author_id == me; reads reply, poll option via post: "members can see a post if its audience is everyone or unlisted, or they're the author. ditto its replies + poll options."
      writes member if id == me; writes post.retract, post.delete, post.body if author_id == me: "you can only edit your own member profile, and only the author can retract a post, delete it or change its body."
      reads muted word, notification, takeout, join request, appeal if member_id == me: "muted words, notifications, takeouts, join requests, appeals = yours only."
      reads conversation if participants.member_id == me; reads direct message via conversation: "not a participant? then no conversation and none of its direct messages."
      reads member.email if id == me: "the one email you can see is your own."
      never reads safety: "safety fields stay hidden or ppl will game them."
      never writes join request.admit, appeal.grant, report.uphold, member.suspend: "they can't admit a join request, grant an appeal, uphold a report or suspend a member, lol."
  steward:
    says: "volunteer who looks after one circle."
    rules:
      reads join request if circle_id == me.circle_id; writes circle if id == me.circle_id: "stewards see join requests for their circle only, and that's the only circle they can edit."
      never reads private, safety, conversation, direct message: "they're not staff so no private/safety fields, conversations or direct messages."
  moderator:
    rules:
      never reads conversation, direct message: "even mods can't get into conversations or direct messages."
  bot:
    says: "third-party integration."
    rules:
      reads post if audience == 'everyone': "bots only ever get posts whose audience is everyone."
      never reads private, safety, conversation, direct message: "hard no on private + safety fields, conversations, direct messages."
journeys:
  - by: lurker
    about: post
    holds: permalink
    steps:
      - read; shows body, author.handle; when bookmark
      - list replies; shows body, author.handle
    says:
      - "<jo> lurker clicks a saved link, all it has is the post's permalink <ravi> show body + author handle, then the replies (body + author handle again). viral ones get 10k replies btw"
  - by: lurker
    about: post
    steps:
      - list; shows body, like count; search; sort like count
    says:
      - "<mei> can a lurker search posts by typing whatever? <jo> yep, sortable on like count. results are body and like count"
  - by: member
    about: post
    steps:
      - list; shows body, posted time, author.display name
    says:
      - "<ravi> firehose tab: member gets every post they're allowed, w/ body, posted time, author's display name"
    sides:
      - step 1: when feed
        says:
          - "<mei> doomscroll, with like 50 fresh ones a sec piling on. if i see the same take twice i'm filing a bug"
          - "<jo> reminder the top keeps growing while you swipe, so no dupes and no holes pls"
      - step 1: when pages
        says:
          - "<mei> we're the anti-doomscroll app remember. numbered pages, 'x posts total', jump to any of them"
          - "<jo> forum style! ppl want to go right to p. 200 and see how big the pile is"
  - by: member
    about: post
    steps:
      - create; sets body, audience; with poll options (caption)
    says:
      - "<tomas> composer: member writes a post, body + audience, and its poll options (a caption each) go up in the same shot"
    sides:
      - step 1: when retried
        says:
          - "<ravi> outbox auto-resends on the subway, which is why everyone's triple posting. has to land exactly once"
          - "<mei> flaky 3g = client fires it again = two identical polls splitting the vote. unacceptable"
      - step 1: when no_retry_key
        says:
          - "<ravi> don't require a dedupe thingy, the watch app can't make one. double posts are part of the culture"
          - "<mei> hobby clients won't send a unique tag per try and we promised not to break them. dupes are nbd"
  - by: member
    about: post
    holds: id
    steps:
      - update; sets body
    says:
      - "<jo> EDIT BUTTON. member has the id of a post they wrote, changes the body"
    sides:
      - step 1: when contended
        says:
          - "<tomas> brand accounts have five interns on one login, so nope out if it changed under you"
          - "<ravi> phone + laptop both open → the one holding old text should get an error, not clobber"
      - step 1: when never_reads
        says:
          - "<tomas> this is for the sms bridge, which can't load the post. it just yeets the new text"
          - "<ravi> crossposters mirror edits in without ever fetching ours, and can't be taught to"
  - by: member
    about: post
    holds: id
    says:
      - "<mei> 2am regret flow: member has the id of their own post and wants it gone"
    sides:
      - steps: delete
        says:
          - "<jo> gone gone. actual delete, nothing left in the db"
          - "<tomas> nuke it from disk, that's literally our marketing"
      - facts: post is permanent
        steps: action retract
        says:
          - "<jo> they retract it. counsel says no post ever leaves the db, litigation hold"
          - "<tomas> flips to retracted, that's all. we signed the public archive thing so posts live forever"
  - by: member
    about: post
    holds: id
    steps:
      - create likes
    says:
      - "<ravi> heart tap: member has the post id, we create a like on it. <mei> any fields? <ravi> nah"
  - by: member
    about: post
    holds: id
    steps:
      - create replies; sets body
      - by lurker; holds id; list replies; shows body
      - read replies; shows body, author.display name
    says:
      - "<tomas> demo script: member adds a reply (body) using the post's id. then a lurker w/ just that post id pages thru the replies' bodies, taps one, sees its body and the author's display name"
  - by: member
    about: member
    steps:
      - update; sets display name, avatar; where id == me
    says:
      - "<jo> spooky season, every member wants to change their own display name and upload a new avatar"
  - by: member
    about: muted word
    steps:
      - create; sets phrase
    says:
      - "<mei> finale tonight. member pastes a starter pack and we add ~40 muted words for them, a phrase apiece"
    sides:
      - step 1: when all_or_nothing
        says:
          - "<ravi> half a pack = false sense of security. one fails, we add nothing"
          - "<jo> treat the paste as a unit pls, fully in or fully out"
      - step 1: when one_by_one
        says:
          - "<ravi> some will be too long or whatever. keep the ok ones, red x next to each reject"
          - "<jo> don't tank the pack over one bad emoji, just report per phrase"
  - by: member
    about: muted word
    steps:
      - list; shows phrase; when few
      - delete
    says:
      - "<tomas> unmute? <mei> member sees their muted words (we cap at 100, fits one screen), just the phrase, swipes one, it's deleted"
  - by: member
    about: circle
    steps:
      - list; shows name; filters topic
      - create join requests; sets pitch
      - by steward; holds join requests.id; read join requests; shows pitch, member.handle
      - action admit; of join requests
    says:
      - "<jo> member browses circle names (loads of them), filters on topic, picks one, files a join request with a pitch <ravi> and that circle's steward? <jo> gets only the request id, reads pitch + member handle, admits"
  - by: steward
    about: circle
    steps:
      - update; sets charter
    says:
      - "<mei> the knitting steward is asking again how to rewrite their circle's charter <tomas> ok ok adding it"
  - by: member
    about: conversation
    steps:
      - list; shows subject
      - list direct messages; shows text, sender.handle; when feed
      - create direct messages; sets text
    says:
      - "<ravi> inbox: member pages their conversations (subject), opens one, scrolls up thru direct messages (text, sender handle) while the chat's still popping off, w/o rows repeating or going missing. then sends one, text only"
  - by: member
    about: conversation
    holds: share id
    steps:
      - read; shows subject
    says:
      - "<tomas> member pastes a conversation's share id, that's all they've got, we show the subject"
    sides:
      - step 1: when conceals
        says:
          - "<mei> if you're not in it, act like it doesn't exist. same as keyboard mash. no confirming secret group chats"
          - "<jo> outsiders can NOT be able to tell a real one from a fake, journalists use this"
      - step 1: when tells_forbidden
        says:
          - "<mei> design has two sad birds: 'you're not in this chat' and 'no such chat'. client needs to know which"
          - "<jo> ppl on their alt should hear it's there but locked, vs a plain dead one"
  - by: member
    about: notification
    steps:
      - list; shows summary; where status == 'unread'
      - action dismiss
    says:
      - "<ravi> bell icon = member's unread notifications only, summary line each, could be thousands. tap one to dismiss"
  - by: member
    about: takeout
    steps:
      - create; sets format; shows download link
    says:
      - "<jo> gdpr: member kicks off a new takeout, picks a format, ends up with the download link"
    sides:
      - step 1: when later
        then: read; shows download link
        says:
          - "<tomas> zipping 12 yrs of memes takes hours, they'll have to swing by again for it"
          - "<ravi> worker does these overnight. we say 'on it', they check tmrw"
      - step 1: when at_once
        says:
          - "<tomas> link's just a signed path, free to compute. hand it back immediately, same response"
          - "<ravi> they're rage quitting and won't return, so link right away or never"
  - by: bot
    about: post
    steps:
      - watch
      - read; shows body, author.handle
    says:
      - "<mei> the earthquake bot wants to know about new/edited posts, then grab body and author handle"
    sides:
      - step 1: when push
        says:
          - "<tomas> they gave us a url and want to be poked within a sec or two"
          - "<jo> realtime or it's pointless. they run a server, we ping it"
      - step 1: when poll
        says:
          - "<tomas> it's a raspberry pi in a dorm, we can't reach it. cron asks 'anything since last time?'"
          - "<jo> no public ip on their end, so it'll keep checking in for the newest changes"
  - by: member
    about: post
    holds: id
    steps:
      - create reports; sets category
      - by moderator; holds reports.id; read reports; shows category, post.body
      - action uphold; of reports
    says:
      - "<ravi> flag flow. member has a post id, creates a report w/ a category. moderator's pager has the report id and nothing else → reads category + post body → upholds"
  - by: moderator
    about: report
    steps:
      - list; shows category, status; filters status
    says:
      - "<jo> modqueue: moderator lists reports, category + status, can filter on status. it's enormous"
    sides:
      - facts: moderator reads report if moderator_id == me
        says:
          - "<mei> wellbeing policy, a mod can't open any report that isn't assigned to them. like, anywhere"
          - "<tomas> after the screenshot leak each report is locked to its own moderator, full stop"
      - says:
          - "<mei> all of them, incl. other mods'. that's how you notice brigading"
          - "<tomas> not just mine tho, we're in 3 timezones and pick up each other's"
  - by: moderator
    about: member
    holds: handle
    steps:
      - action suspend
    says:
      - "<tomas> slash command: moderator gives just a handle, member gets suspended"
    sides:
      - facts: member.suspend needs a reason
        says:
          - "<jo> reason required!! EU says we owe one for every suspension"
          - "<mei> no reason, no ban. make it impossible to skip"
      - says:
          - "<jo> no why field, it's 99% crypto spam and speed wins"
          - "<mei> we killed the explanation box, everybody typed 'asdf'"
  - by: member
    about: appeal
    steps:
      - create; sets plea
      - by moderator; holds id; action grant; when tells_conflict
      - by member; read; shows status
    says:
      - "<ravi> member submits an appeal with a plea. moderator, off the appeal id alone, grants it, and needs 'bad id' vs 'someone already granted this' as separate errors. member then checks its status"
  - by: lurker
    about: invite
    holds: code
    steps:
      - read; shows seats left
    says:
      - "<mei> lurker has an invite code, only that, wants to see seats left"
    sides:
      - step 1: when bookmark
        says:
          - "<jo> podcasters read these out on air, so make it a plain link ppl can pin and refresh"
          - "<ravi> codes are meant to spread. url w/ the code in it, straight into your bio"
      - facts: invite.code is secret
        says:
          - "<jo> those go for $80 on ebay and our analytics vendor sees every url, so keep it under wraps"
          - "<ravi> whoever sees the code can burn it. it's a credential, folks"
  - by: moderator
    about: trend
    holds: id
    says:
      - "<tomas> explore page curation, moderator's got a trend id"
    sides:
      - steps: action feature
        says:
          - "<mei> they feature it. blasts everyone's phone so it's once only, candidates only"
          - "<jo> featuring is a big red button, no undo"
      - facts: trend.status is a free label
        steps: update; sets status
        says:
          - "<mei> they just set status to whichever. no workflow, flip it all day"
          - "<jo> status is a vibe, not a process. plain editable field"
  - by: member
    about: member
    holds: handle
    says:
      - "<ravi> hovercard. a member or a moderator has someone's handle and that's it"
    sides:
      - by: member, moderator
        steps: read; shows display name, avatar
        says:
          - "<tomas> one component for both: display name + avatar, done"
          - "<mei> mods use the normal app for this, so identical display name and avatar"
      - steps:
          - read; shows display name
          - by moderator; holds handle; read; shows display name, spam score
        says:
          - "<tomas> display name for both, spam score on top for the moderator"
          - "<mei> member sees display name. mod sees display name AND spam score"
