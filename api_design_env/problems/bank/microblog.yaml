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
      retract: visible -> retracted, hides it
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
    stories:
      - "<jo> newspapers keep linking to warbles, and ppl with no account save those links and reopen them for years. the permalink is all that's in them <ravi> so that has to bring up what was written and the @name of whoever wrote it. underneath, the responses, each with its words and its writer's @name. the goose one has 10k <jo> hearts? <ravi> not on this screen"
      - "<mei> my mum never signs in. she wants to read what ppl said back to a post, wording plus each person's handle, and there can be thousands <tomas> how does she get there? <mei> browser favourite, just an address with the post's permanent link in it. opening it shows the post's own wording and the poster's handle first, then she carries on down"
  - by: lurker
    about: post
    steps:
      - list; shows body, like count; search; sort like count
    says:
      - "<mei> can a lurker search posts by typing whatever? <jo> yep, sortable on like count. results are body and like count"
    stories:
      - "<mei> journalists won't make accounts but they want to type any old words and get the matching posts, out of millions <jo> fine. each hit is what it says and how many hearts it got, and they can put the most hearted on top <mei> ravi wanted a date picker too <jo> ravi lost that vote"
      - "<tomas> logged-out explore: most-liked first should be an option <ravi> first among what? <tomas> whatever warbles match the words the visitor types in the box. 'cat' gives 400k of them. a row is the wording and the number of likes, that's the whole design"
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
        stories:
          - "<ravi> bug from a signed-in user on the everything tab: she thumbs down, fifty new warbles land on top meanwhile, and the next batch is stuff she just went past <mei> that has to stop. the tab is every post she's allowed to see, each with what it says, when it went up and the name its writer goes by (the friendly one, not the @)"
          - "<jo> design floated numbered buttons under the firehose, we said no, it's one endless scroll and the top moves dozens of times a second. nobody should lose their place or get a rerun <tomas> contents? <jo> all the posts a logged-in account may see: the wording, the time it was published, the writer's display name"
      - step 1: when pages
        says:
          - "<mei> we're the anti-doomscroll app remember. numbered pages, 'x posts total', jump to any of them"
          - "<jo> forum style! ppl want to go right to p. 200 and see how big the pile is"
        stories:
          - "<ravi> a signed-in user wrote in, she reads the everything tab like a book. wants to see 'sheet 12 of 340' and hop straight to 200 <mei> on brand, do it. the tab is every post she's allowed to see, each with what it says, when it went up and the name its writer goes by (the friendly one, not the @)"
          - "<jo> design floated endless scroll for the firehose, we said no. numbered buttons along the bottom, click whichever, with how many there are altogether printed next to them <tomas> contents? <jo> all the posts a logged-in account may see: the wording, the time it was published, the writer's display name"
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
        stories:
          - "<tomas> guy on the subway asked 'pizza or tacos' once, his phone never heard back and kept sending, and his followers got asked three times <ravi> should've been one. to recap the composer: signed-in user writes the wording, picks who gets to see it, labels each answer ppl can vote for, and it's all created in a single send"
          - "<mei> what goes up when an account holder publishes something new? <jo> what they typed, how widely it's shown, and the voting choices with the wording on each, together in one request. our outbox fires that same request again after any timeout, even if it really got through, and there must still be only one warble. vote counts are ours to fill in"
      - step 1: when no_retry_key
        says:
          - "<ravi> don't require a dedupe thingy, the watch app can't make one. double posts are part of the culture"
          - "<mei> hobby clients won't send a unique tag per try and we promised not to break them. dupes are nbd"
        stories:
          - "<tomas> guy on the subway asked 'pizza or tacos' from his watch and his followers got asked three times <ravi> we'll live. the watch can't tag a send so we'd recognise it again, so we can't insist. recap: signed-in user writes the wording, picks who gets to see it, labels each answer ppl can vote for, and it's all created in a single send"
          - "<mei> half our clients are ten-line shell scripts. make them mint a unique token per attempt and they all break, so don't, repeats are fine <jo> k. so when an account holder publishes something new it's what they typed, how widely it's shown, and the voting choices with the wording on each, together in one request"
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
        stories:
          - "<jo> the airline has five interns on one ordinary user login. one fixed a typo in their warble, another saved from a tab he'd opened an hour before, typo's back <tomas> second save should've bounced. so: they have the id of something they published and reword what it says <jo> and who can see it? <tomas> not in this editor"
          - "<mei> i reworded one of my own posts on my laptop, then hit save on my phone, which still had the morning's wording loaded, and lost the good one. i'd rather have been told no <ravi> agreed, refuse those. feature is just that: regular user, id of their post, new wording"
      - step 1: when never_reads
        says:
          - "<tomas> this is for the sms bridge, which can't load the post. it just yeets the new text"
          - "<ravi> crossposters mirror edits in without ever fetching ours, and can't be taught to"
        stories:
          - "<jo> ppl on flip phones text FIX, the id of a warble they published, and what it should say instead. the gateway passes it on under their own login <tomas> what if they also changed it in a tab an hour before? <jo> text wins. the gateway is one-way, it has no means of looking at what's there first"
          - "<mei> i reword my own posts by voice while driving. the car thing knows the post's id and my new wording, and it can't fetch anything from us, it only sends <ravi> that has to be enough then, for any regular user. someone pitched an 'edited' badge, parked for now"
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
        stories:
          - "<mei> user wrote something about her boss at 2am. app has the id, it's her own post, she wants it to have never happened <jo> old backend only flipped it to retracted and kept the row. not what we're doing here, we promised her no copy stays with us. wipe it"
          - "<ravi> our privacy promise says when you bin one of your own warbles there's nothing left on our side, even for a subpoena <tomas> so the trash icon, signed-in writer plus its id, really does destroy the record? <ravi> really does"
      - facts: post is permanent
        steps: action retract
        says:
          - "<jo> they retract it. counsel says no post ever leaves the db, litigation hold"
          - "<tomas> flips to retracted, that's all. we signed the public archive thing so posts live forever"
        stories:
          - "<mei> user wrote something about her boss at 2am. app has the id, it's her own post, she wants it to have never happened <jo> best we can offer is she takes it back and it's marked as no longer showing. since the lawsuit no post is ever erased from our storage, by anyone"
          - "<ravi> counsel says from now on every warble stays on file for good, no exceptions <tomas> so what's the trash icon do? old backend dropped the row <ravi> the signed-in writer, with its id, withdraws it. it comes off display and the record stays"
  - by: member
    about: post
    holds: id
    steps:
      - create likes
    says:
      - "<ravi> heart tap: member has the post id, we create a like on it. <mei> any fields? <ravi> nah"
    stories:
      - "<ravi> signed-in user taps the little heart under a warble. app knows that warble's id, we record that this person hearted it <mei> weren't we adding emoji reactions? <ravi> cut. there's nothing for them to fill in"
      - "<tomas> easiest ticket of the sprint. i'm logged in, i enjoy somebody's post, i hit the heart and my appreciation gets saved against it. the client has only the post's id and i don't type or pick a thing"
  - by: member
    about: post
    holds: id
    steps:
      - create replies; sets body
      - by lurker; holds id; list replies; shows body
      - read replies; shows body, author.display name
    says:
      - "<tomas> demo script: member adds a reply (body) using the post's id. then a lurker w/ just that post id pages thru the replies' bodies, taps one, sees its body and the author's display name"
    stories:
      - "<tomas> investor demo. i'm signed in, i have a warble's id, i type a response under it. then jo, logged out, given just that warble's id, goes through what all the responses say (we seeded thousands) and opens mine <jo> and opened, it shows the words plus your friendly profile name, not the @ one"
      - "<mei> a visitor with no account has a post's id, nothing more. they skim the wording of the replies, however many hundreds, and open one to get its wording and its writer's display name <ravi> which come from? <mei> before that, an account holder with the same post id writes one, only the words. nested threads got shelved"
  - by: member
    about: member
    steps:
      - update; sets display name, avatar; where id == me
    says:
      - "<jo> spooky season, every member wants to change their own display name and upload a new avatar"
    stories:
      - "<jo> it's october so everyone wants to be Count Snackula with a pumpkin for a face. signed-in user, their own profile: change the friendly name ppl see and upload a new picture <mei> and the @? <jo> handle isn't on this form"
      - "<ravi> support mail: 'i got married, how do i put my new surname in the name shown above my @, and swap my profile photo for one from the wedding?' <tomas> she does both herself, logged in, on her own account. the photo's a file off her phone"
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
        stories:
          - "<mei> finale tonight. a signed-in user pastes 40 terms they never want to see, and each goes on their mute list as its own entry <ravi> last year 38 saved, 2 didn't, she thought she was covered and got spoiled. if any one is rejected her list should stay exactly as it was"
          - "<tomas> a shared blocklist is one thing to ppl, either it's installed or it isn't. no partial installs, no line-by-line verdicts <jo> ok so an account holder imports one, and we add dozens of things to hide from their timeline in one go, just the wording of each. expiry dates were floated and dropped"
      - step 1: when one_by_one
        says:
          - "<ravi> some will be too long or whatever. keep the ok ones, red x next to each reject"
          - "<jo> don't tank the pack over one bad emoji, just report per phrase"
        stories:
          - "<mei> finale tonight. a signed-in user pastes 40 terms they never want to see, and each goes on their mute list as its own entry <ravi> last year 2 were too long, we threw out all 40, and she got spoiled. the 38 should've stuck, with her told which 2 didn't"
          - "<tomas> shared blocklists always have a junk line or three. that shouldn't sink the rest, show a tick or a cross beside every line <jo> ok so an account holder imports one, and we add dozens of things to hide from their timeline, just the wording of each. expiry dates were floated and dropped"
  - by: member
    about: muted word
    steps:
      - list; shows phrase; when few
      - delete
    says:
      - "<tomas> unmute? <mei> member sees their muted words (we cap at 100, fits one screen), just the phrase, swipes one, it's deleted"
    stories:
      - "<tomas> finished the show, how do i stop hiding 'dragon'? <mei> logged in, open the terms you've silenced. nobody can have over 100 so they all come at once, just the wording of each. swipe one and that entry's gone for good"
      - "<jo> settings ticket: a user picks one entry off their mute list and we erase it <ravi> so they need to see the list. long? <jo> tiny, we cap it, one screen always holds the lot. a row is only the term itself. the old app had a search box there, nobody touched it"
  - by: member
    about: circle
    steps:
      - list; shows name; filters topic
      - create join requests; sets pitch
      - by steward; holds join requests.id; read join requests; shows pitch, member.handle
      - action admit; of join requests
    says:
      - "<jo> member browses circle names (loads of them), filters on topic, picks one, files a join request with a pitch <ravi> and that circle's steward? <jo> gets only the request id, reads pitch + member handle, admits"
    stories:
      - "<jo> signed-in user goes through our thousands of groups by name, narrowed to what they're about, say sport. finds the runners, asks to be let in with a few lines on why <ravi> then? <jo> the volunteer running that group is sent just the application's id, reads those lines and the applicant's @name, and lets them in"
      - "<mei> i look after the knitting circle. all i get is the id of someone's ask to join. i want their case for joining and their handle, then i say yes <tomas> and on their end, logged in, they browsed circle names (endless), cut down to one topic, picked yours and wrote that case. charter isn't on that screen"
  - by: steward
    about: circle
    steps:
      - update; sets charter
    says:
      - "<mei> the knitting steward is asking again how to rewrite their circle's charter <tomas> ok ok adding it"
    stories:
      - "<mei> the volunteer who runs the knitting group wants to rewrite its ground rules, the bit that says what the group's for. crochet is allowed now apparently <tomas> their own group, sure. they'd talked about renaming it too but dropped that"
      - "<ravi> mail from the guy who looks after the birdwatching community: 'our statement of purpose and house rules is three years out of date, let me replace the text myself' <jo> fair. he's signed in as its caretaker so we already know which one is his"
  - by: member
    about: conversation
    steps:
      - list; shows subject
      - list direct messages; shows text, sender.handle; when feed
      - create direct messages; sets text
    says:
      - "<ravi> inbox: member pages their conversations (subject), opens one, scrolls up thru direct messages (text, sender handle) while the chat's still popping off, w/o rows repeating or going missing. then sends one, text only"
    stories:
      - "<ravi> inbox. signed-in user goes through their private chats by title, ppl have hundreds. opens one, scrolls back through what was said and the @name of who said it. in the wedding chat new lines land every second and scrolling up kept reshowing some and dropping others, can't have that. then they type something and send it"
      - "<jo> i want to send a DM, just words, into one of my zillion threads, picked from a list of their subject lines <mei> after catching up? <jo> yes, walking back through its history, each line's words and the writer's handle, keeping my exact place while everyone's still piling on. regular user stuff. read receipts are next year"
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
        stories:
          - "<tomas> signed-in user pastes the id ppl pass around for sharing a group chat, has nothing else, we show the chat's title <mei> some guy tried a bunch and worked out from our errors that his ex's chat was real. one he's not in and one that never existed have to look identical"
          - "<jo> union organisers use our DMs. an outsider must learn nothing from trying a share id, not even that there's something behind it <ravi> so 'not yours' reads like a typo, got it. and for a logged-in person who is in the thread, that share id alone brings up what the thread's called"
      - step 1: when tells_forbidden
        says:
          - "<mei> design has two sad birds: 'you're not in this chat' and 'no such chat'. client needs to know which"
          - "<jo> ppl on their alt should hear it's there but locked, vs a plain dead one"
        stories:
          - "<tomas> signed-in user pastes the id ppl pass around for sharing a group chat, has nothing else, we show the chat's title <mei> some guy retyped one for an hour when really he just hadn't been added. one he's not in and one that never existed have to look different"
          - "<jo> an outsider trying a share id should hear 'it's real, ask a friend to add you', and a typo should get 'nothing here'. legal doesn't mind ppl learning a thread exists <ravi> got it. and for a logged-in person who is in the thread, that share id alone brings up what the thread's called"
  - by: member
    about: notification
    steps:
      - list; shows summary; where status == 'unread'
      - action dismiss
    says:
      - "<ravi> bell icon = member's unread notifications only, summary line each, could be thousands. tap one to dismiss"
    stories:
      - "<ravi> back from holiday, 3000 things under the bell <mei> right, a signed-in user gets only the alerts they haven't dealt with yet, the one-line gist of each, and swipes one to clear it <ravi> erased? <mei> no, just marked as cleared"
      - "<jo> user taps the x on a 'so-and-so hearted your post' ping and it's marked as waved away <tomas> from which screen? <jo> their own pings, unread ones only, a short line of text apiece. it can run very long. we talked about a history tab for the old ones, not building it"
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
        stories:
          - "<jo> signed-in user asks for a copy of all their data, choosing json or html, and wants the address to fetch it from <tomas> for a 12 year account the zip grinds overnight. so we say 'on it', they close the app, and next day they look at that export again to get the address"
          - "<mei> archive builds wait in a queue behind video encoding, forty mins on a good day, nobody's holding a connection for that <ravi> so the account holder orders their archive, picks the file type, and checks back on it for where to download it. emailing it was proposed and killed"
      - step 1: when at_once
        says:
          - "<tomas> link's just a signed path, free to compute. hand it back immediately, same response"
          - "<ravi> they're rage quitting and won't return, so link right away or never"
        stories:
          - "<jo> signed-in user asks for a copy of all their data, choosing json or html, and wants the address to fetch it from <tomas> old stack ground on it overnight. now the address takes a millisecond to make, so it's in our answer to that same click, the dialog has no 'check back' state"
          - "<mei> no queue for archives, we stream them on demand, so the url's known the moment they ask and the app expects it in the reply <ravi> so the account holder orders a new archive, picks the file type, and is looking at where to download it before their finger's off the button"
  - by: bot
    about: post
    steps:
      - watch; for new, changed
      - read; shows body, author.handle
    says:
      - "<mei> the earthquake bot wants to know about new/edited posts, then grab body and author handle"
    sides:
      - step 1: when push
        says:
          - "<tomas> they gave us a url and want to be poked within a sec or two"
          - "<jo> realtime or it's pointless. they run a server, we ping it"
        stories:
          - "<mei> the earthquake ppl's integration needs to hear whenever a warble is written or changed. they run a public server and want us to call it, since seconds matter and asking us over and over is too slow <tomas> then it fetches that one for the wording and the writer's @name"
          - "<ravi> third-party translator app, sleeps until something hits its url. so we have to be the ones who knock, each time a post appears or gets edited <jo> and once awake? <ravi> loads that post: what it says, handle of who wrote it. it has no use for like count"
      - step 1: when poll
        says:
          - "<tomas> it's a raspberry pi in a dorm, we can't reach it. cron asks 'anything since last time?'"
          - "<jo> no public ip on their end, so it'll keep checking in for the newest changes"
        stories:
          - "<mei> the earthquake ppl's integration needs to find out which warbles were written or changed. they'd love us to call it but it's behind a campus firewall, so every five mins it asks us what it missed <tomas> then it fetches each one for the wording and the writer's @name"
          - "<ravi> third-party translator app, runs on some guy's laptop, no url for us to knock on. wakes up hourly and catches up on posts that appeared or got edited since its last run <jo> then? <ravi> loads each post: what it says, handle of who wrote it. it has no use for like count"
  - by: member
    about: post
    holds: id
    steps:
      - create reports; sets category
      - by moderator; holds reports.id; read reports; shows category, post.body
      - action uphold; of reports
    says:
      - "<ravi> flag flow. member has a post id, creates a report w/ a category. moderator's pager has the report id and nothing else → reads category + post body → upholds"
    stories:
      - "<ravi> signed-in user sees something nasty, app has that warble's id, they flag it as spam, abuse or spoiler <jo> then whoever's on trust & safety duty gets paged with the flag's id and nothing else, looks at which kind it is and what the warble says, and rules that the flag was right"
      - "<mei> mod here. i'm handed one complaint id. i need the type of complaint and the wording of the offending post, then i mark the complaint as justified <tomas> upstream of you, an account holder with the post's id filed it by choosing the type. the free text box got cut, ppl wrote novels"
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
        stories:
          - "<jo> since the burnout thing, trust & safety staff can't see a flag unless it's assigned to them, on any screen at all <mei> ok. their queue is still thousands long. each row says which kind of flag and whether it's open or upheld, and they can narrow to one or the other"
          - "<tomas> a moderator scrolls the huge pile of user reports, type of complaint and where it stands, narrowing by where it stands <ravi> last month one of them went through a colleague's cases for gossip. rule now, everywhere: a mod gets to see only the complaints assigned to them <tomas> noted. post body isn't in these rows btw"
      - says:
          - "<mei> all of them, incl. other mods'. that's how you notice brigading"
          - "<tomas> not just mine tho, we're in 3 timezones and pick up each other's"
        stories:
          - "<jo> the 'only what's assigned to you' idea is dead, trust & safety staff need to see each other's flags to spot a pile-on <mei> ok. so the queue is thousands long. each row says which kind of flag and whether it's open or upheld, and they can narrow to one or the other"
          - "<tomas> a moderator scrolls the huge pile of user reports, type of complaint and where it stands, narrowing by where it stands <ravi> last month one of them was off sick and a colleague picked up her cases from it, which is the point, whoever they're assigned to <tomas> noted. post body isn't in these rows btw"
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
        stories:
          - "<tomas> trust & safety person types the ban command plus somebody's @name, all they know, and that account's frozen <jo> the regulator asked why we froze a poet and we had nothing on file. from now on no freeze goes through without the staffer writing down why"
          - "<mei> anyone we lock out is owed an explanation, so every lockout has to carry one or be refused <ravi> even crypto spammers? <mei> even them. a moderator has only the user's handle, types the grounds, account stops being active. their old posts are a different ticket"
      - says:
          - "<jo> no why field, it's 99% crypto spam and speed wins"
          - "<mei> we killed the explanation box, everybody typed 'asdf'"
        stories:
          - "<tomas> trust & safety person types the ban command plus somebody's @name, all they know, and that account's frozen <jo> we tried making them write down why and got 9000 copies of 'asdf', so that box is gone. the name's the whole command"
          - "<mei> someone suggested an explanation with every lockout. vetoed, the mods do 300 an hour <ravi> all crypto spammers? <mei> pretty much. a moderator has only the user's handle, hits enter, account stops being active. their old posts are a different ticket"
  - by: member
    about: appeal
    steps:
      - create; sets plea
      - by moderator; holds id; action grant; when tells_conflict
      - by member; read; shows status
    says:
      - "<ravi> member submits an appeal with a plea. moderator, off the appeal id alone, grants it, and needs 'bad id' vs 'someone already granted this' as separate errors. member then checks its status"
    stories:
      - "<ravi> user contests a penalty by writing their side of it. a mod gets just that case's id and finds in their favour <mei> yesterday two mods took the same case and the slower one got 'not found', so she thought she'd mistyped. already decided and no such case need different errors <ravi> yep. afterwards the user looks at how theirs stands"
      - "<jo> account holder keeps checking whether their appeal has gone through <tomas> that's the last step. first they lodge it with a paragraph begging for mercy, then trust & safety, holding only its id, says yes. if it was said yes to before, their tool should be told that, separately from an id that matches nothing"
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
        stories:
          - "<mei> podcast hosts put our invite codes in their show notes. listener has no account, just the code, and wants to know how many more ppl can still get in on it <jo> so an ordinary address with the code in it, that they can click, keep in a tab and reload"
          - "<tomas> we're printing sign-up codes on posters as QRs. scan it and the browser just opens a url containing the code, same url every time, pass it to friends <ravi> showing? <tomas> spots remaining on that invitation. they're logged out and the code's all they have. countdown animation got cut"
      - facts: invite.code is secret
        says:
          - "<jo> those go for $80 on ebay and our analytics vendor sees every url, so keep it under wraps"
          - "<ravi> whoever sees the code can burn it. it's a credential, folks"
        stories:
          - "<mei> invite codes resell for $80, and someone harvested a batch from our proxy logs. treat them like passwords everywhere: never in an address, never echoed back <jo> ok. the feature is a person with no account, just the code, wanting to know how many more ppl can still get in on it"
          - "<tomas> logged-out visitor types their sign-up code, all they have, and sees the spots remaining on that invitation <ravi> marketing wanted it as a QR url. no: whoever learns a code can use up its spots, so codes stay out of all urls and anything we send back <tomas> fine. countdown animation got cut too"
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
        stories:
          - "<tomas> mod has the id of a hashtag that's taking off and gives it the spotlight on explore <mei> that buzzes every phone we've got and can't be taken back, so it's a proper one-way step, only for ones still in the running. volume doesn't come into it"
          - "<jo> promoting a rising topic is a ceremony, not a dropdown. it goes from contender to front and centre exactly once, and a second go gets refused <ravi> who does it? <jo> trust & safety staff, from the trending entry's id"
      - facts: trend.status is a free label
        steps: update; sets status
        says:
          - "<mei> they just set status to whichever. no workflow, flip it all day"
          - "<jo> status is a vibe, not a process. plain editable field"
        stories:
          - "<tomas> mod has the id of a hashtag that's taking off and marks it as in the spotlight, or back to just in the running, or back again <mei> no phones buzz, where a trend stands is only a tag, any value at any time with no rules about order. volume doesn't come into it"
          - "<jo> whether a rising topic is contender or front and centre is a dropdown, not a ceremony. nothing's triggered and there's no workflow behind it <ravi> who changes it? <jo> trust & safety staff, from the trending entry's id. they pick whichever and save, ten times a day if they like"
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
        stories:
          - "<ravi> hover over an @name, which is all the client has, and up pops that person's friendly name and profile picture <tomas> for regular signed-in users or for mods? <ravi> both, it's the same widget making the same call. mods asked for spam score on it and were told not on this card"
          - "<mei> trust & safety staff use the ordinary app for this, same code path as any account holder, no special build <jo> so either of them starts from someone's handle alone and gets the name that person goes by and their photo. identical card"
      - steps:
          - read; shows display name
          - by moderator; holds handle; read; shows display name, spam score
        says:
          - "<tomas> display name for both, spam score on top for the moderator"
          - "<mei> member sees display name. mod sees display name AND spam score"
        stories:
          - "<ravi> hover over an @name, which is all the client has, and a regular signed-in user gets that person's friendly name <tomas> and mods? <ravi> their own console, also from just the @name: the friendly name plus how likely we think the account's a spammer. avatar was dropped from this card"
          - "<mei> trust & safety staff look someone up by handle alone and need the spam score next to the name the person goes by <jo> an ordinary account holder does the same lookup from the handle, but their card is only the name the person goes by"
