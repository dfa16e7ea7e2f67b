version: 3
world: community_forum
revision: 1
split: train
brief:
  - "Welcome to the mod wiki for The Potting Shed, a gardening forum. We're moving off the ancient board software, and these pages say how things ought to work."
  - "The Potting Shed moderators' wiki (anyone on the team can edit). Whatever replaces our forum engine has to cover these how-tos."
model:
  board:
    fields:
      name: required
      house style: string
      open: boolean
  poster:
    fields:
      username: required, unique
      signature: string
      avatar: binary, bulky
      last ip: server, label forensic
  moderator:
    fields:
      nickname: required
  appointment:
    fields:
      board: link, required
      moderator: link, required
  thread:
    fields:
      board: link, required
      starter: link to poster, required
      title: required
      slug: unique, server
      bump time: datetime, server
    transitions:
      lock: live -> locked
  post:
    fields:
      thread: link, required
      author: link to poster, required
      body: required
      spam score: number, server, label forensic
    transitions:
      approve: queued -> shown
      bury: queued|shown -> buried, hides it
  flag:
    fields:
      post: link, required
      reporter: link to poster, required
      category: spam|abuse|offtopic, required
    transitions:
      dismiss: raised -> dismissed
  whisper:
    also: private message
    fields:
      sender: link to poster, required
      addressee: link to poster, required
      text: required
  ban:
    permanent: true
    fields:
      poster: link, required
      issuer: link to moderator, required
      end date: date, required
      case number: unique, server
      plea: string
    transitions:
      lift: active -> lifted, needs a reason
  ballot:
    fields:
      thread: link, required
      question: required
  option:
    fields:
      ballot: link, required
      caption: required
  takeout:
    fields:
      poster: link, required
      format: html|json, required
      download link: server
  invite:
    fields:
      code: unique, server
      greeting: required
      uses left: integer
  suggestion:
    fields:
      idea: required
    transitions:
      adopt: floated -> adopted
roles:
  lurker:
    anonymous: true
    rules:
      reads board if open == true; reads thread via board: "Logged out, you get open boards and their threads, nothing behind the hedge."
      reads post if status == 'shown' and thread.board.open == true: "A post is there for lurkers only when it's shown and its thread is on an open board."
      never reads forensic, flag, whisper, ban, takeout: "Forensic fields, flags, whispers, bans and takeouts? No."
  poster:
    rules:
      writes post if author_id == me; writes poster if id == me: "Read any post you like, whatever its status, but you can't change one you're not the author of, or another poster's profile."
      reads whisper if sender_id == me or addressee_id == me: "A whisper stays between sender and addressee."
      reads ban, takeout if poster_id == me: "The only bans and takeouts a poster sees are their own."
      reads flag if reporter_id == me: "Flags are visible just to their reporter (no witch hunts)."
      never reads forensic: "Regulars never see forensic fields."
      never writes post.approve, thread.lock, ban.lift, ban.end date, flag.dismiss: "They can't approve a post, lock a thread, dismiss a flag, lift a ban or move its end date. Nice try."
  moderator:
    rules:
      writes thread if board.appointments.moderator_id == me: "You can read any thread, but change one only on a board where you hold an appointment."
      never reads whisper: "No, mods can't read whispers. Stop asking."
  admin:
    says: "Owns the site."
  bot:
    says: "Trowel, our spam catcher."
journeys:
  - by: lurker
    about: board
    steps:
      - list; shows name; when few
      - list threads; shows title; sort bump time descending
    says:
      - "Front page: a lurker gets the names of our dozen or so boards, clicks one, and sees its (endless) threads by title, in bump time order."
    stories:
      - "Front page, for people who aren't logged in: the dozen or so sections of the forum, by name, all at once. Click one and you get its discussions, which go back twenty years, each showing just its heading, ordered by when they were last bumped. The sidebar text is covered on another wiki page."
      - "A passer-by with no account should be able to browse a board's topics, most recently active first, seeing what each is called. There's no end to them. To get there they first choose the board from a list of what ours are called; we've never had more than fifteen."
  - by: lurker
    about: thread
    holds: slug
    steps:
      - read; shows title, status; when bookmark
    says:
      - "Permalinks: other sites link to a thread by its slug. A lurker arriving with only that should get the title and status. Please don't break these."
    stories:
      - "Seed merchants and blogs link to our discussions using the readable bit of the address, like \"why-are-my-leeks-rusty\". Those links have to keep working for years. Somebody arriving logged out with only that should see the discussion's heading and whether it's still open for replies."
      - "People who've never signed up save our topics in their favourites, so the address needs to be made from the slug, which is all they have. Opening it shows what the topic's called and whether it's live or locked. The old engine also showed who started it; nobody missed that when it broke."
  - by: lurker
    about: post
    steps:
      - list; shows body, author.username; search
    says:
      - "Before anyone asks about slugs and snails again: a lurker can keyword search posts, getting each body and the author's username."
    stories:
      - "Before anyone asks about vine weevil again: people who haven't logged in can type a few words and hunt through all the individual messages in our public discussions. There may be thousands of hits. Each shows what was written and the handle of whoever wrote it."
      - "Most newcomers find us with a question and no account. Give them a keyword box over the posts, forum-wide, returning the wording of each match and the name its writer goes by here. Expect an awful lot for \"tomato\". Geoff wanted avatars in the results and was outvoted."
  - by: poster
    about: thread
    holds: id
    steps:
      - list posts; shows body, author.username
    says:
      - "Reading: given just a thread's id, a poster goes through its posts, seeing body and the author's username."
    sides:
      - step 1: when feed
        says:
          - "Chelsea week threads grow as you read, newest on top, and 'load more' mustn't serve reruns or drop any."
          - "Replies keep landing mid-read; carry on from the last one they saw, whatever has been added."
        stories:
          - "During Chelsea week replies arrive on top faster than you can read, and \"load more\" mustn't serve you ones you've seen or skip any. That's for a signed-in member who has a discussion's id and is going through its messages, seeing what each says and the handle of who wrote it."
          - "A regular opens a topic by its id and just keeps scrolling: the wording of every reply, with its writer's forum name. Nobody quotes page numbers any more. What they do moan about is losing their place, with replies repeated or missing, because others are adding to the topic as they read."
      - step 1: when pages, counted
        says:
          - "Old hands say 'see page 212' and expect to jump there, with the total on display."
          - "We keep the classic 1 2 3 ... 88 strip and the post count. There was a riot last time."
        stories:
          - "Old hands say \"see 212 of the compost saga\" and expect to land on that screenful directly, with how many replies there are in all shown at the top. That's for a signed-in member who has a discussion's id and is going through its messages, seeing what each says and the handle of who wrote it."
          - "We trialled endless scrolling and there was nearly a riot. A regular opens a topic by its id and gets the wording of every reply, with its writer's forum name, above a row of numbered buttons for hopping anywhere and a count of the lot."
  - by: poster
    about: thread
    holds: id
    steps:
      - create posts; sets body
    says:
      - "Replying: all a poster has is the thread's id, and they add a post with a body."
    sides:
      - step 1: when retried
        says:
          - "Allotment wifi makes browsers resubmit, and we're sick of mopping up double posts. One reply, however many tries."
          - "If it times out and goes again, the thread should still gain only one."
        stories:
          - "Allotment wifi makes browsers send the same form again, and we're sick of weeding out the echoes. However many times one attempt arrives, it should appear once. The attempt being: a signed-in member, with only a discussion's id, adds a reply consisting of what they want to say."
          - "Replying: a regular has the topic's id and types their piece. If the spinner hangs and their phone has another go by itself, we must still end up with a single new message, not the identical pair the old engine gave us. Trowel's spam rating is none of their concern."
      - step 1: when no_retry_key
        says:
          - "The odd double is no big deal. Reply-by-email can't supply a uniqueness token, so never insist on one."
          - "Trowel folds duplicates together anyway, and our no-script form has no way to stamp each attempt."
        stories:
          - "Lots of members answer by email, and the gateway that submits for them can pass along only the discussion's id and what they wrote. It can't add any marker to tell one attempt from another, so replying must work without. The odd echo gets weeded out by hand."
          - "Replying: a regular has the topic's id, types their piece, and it's added as a new message. Someone suggested each attempt carry a one-off ticket to stop echoes. Half our lot use ancient apps that could never supply one, and we'd sooner have echoes than lock them out."
  - by: poster
    about: post
    holds: id
    steps:
      - update; sets body
    says:
      - "Typos: a poster can edit the body of their own post, by its id."
    stories:
      - "Wrote \"prune in Mach\"? A member can go back to one of their own messages in a discussion, by its id, and correct what it says. The old software gave you five minutes for this and everybody hated it."
      - "Please stop asking the mods to fix your spelling. If you're a signed-in regular and have the id of a reply you wrote in a topic, you can replace its wording yourself. That's the only thing the edit box changes."
  - by: poster
    about: post
    holds: id
    says:
      - "Morning-after requests: a poster has the id of a post of theirs and wishes they hadn't."
    sides:
      - steps: delete
        says:
          - "They delete it and it's really gone, even for us."
          - "Policy is a hard delete. Compost, not cold storage."
        stories:
          - "Morning-after requests: a member has the id of a reply they wrote in a discussion after too much elderflower wine. They can erase it themselves, and then it's truly gone, with no copy even for us mods."
          - "One of our regulars once put her home address in a topic, and the old engine could only hide it. Not good enough. Given the id of their own post, its writer should be able to get rid of it so thoroughly that there's nothing left in the database."
      - facts: post is permanent
        steps: action bury
        says:
          - "They can bury it. We never truly delete any post (see The Great Glyphosate War)."
          - "It gets buried, since every post is kept for the archive, always."
        stories:
          - "Since The Great Glyphosate War, no reply in any discussion is ever erased, by anyone. So a member who regrets one of theirs, and has its id, can put it out of public sight instead. It's no longer on show, but we still have it."
          - "Regulars sometimes ask us to get rid of something they said in a topic. Given the id of their own post, they can take it off display themselves. Tell them honestly that it stays in the database, as all posts do, for ever."
  - by: poster
    about: poster
    holds: id
    steps:
      - update; sets avatar, signature
    says:
      - "Profiles: using their own id, a poster uploads an avatar and changes their signature. No blinking text."
    stories:
      - "Profiles: a signed-in member, using their own id, can upload the little picture that goes beside their name and change the sign-off line under their messages. No blinking text, we beg. Changing your username isn't part of this how-to."
      - "New dahlia, new look. Any regular can, with the id of their own account, send in a fresh profile photo and reword the motto that's tacked on below everything they write. On the old board you had to email the photo to Geoff."
  - by: poster
    about: whisper
    holds: addressee.id
    steps:
      - create; sets addressee, text
    says:
      - "Seed swaps go private: a poster who has another poster's id sends a whisper with some text and that person as addressee."
    stories:
      - "Seed swaps involve home addresses, so take them off the public boards. A member who has another member's id can send that person a private note: just who it's for and what it says."
      - "If you'd like a quiet word with a fellow gardener, you don't need a mod to pass it on. Signed in as an ordinary user, with their account's id, you write a new direct message, naming them as the recipient and typing your words. There's no subject line, unlike the old system."
  - by: poster
    about: whisper
    steps:
      - list; shows text, sender.username; where addressee_id == me
    says:
      - "The inbox holds only whispers where the poster is the addressee (some have thousands), showing text and the sender's username."
    stories:
      - "The inbox: a member sees the private notes that were sent to them, and not the ones they sent. Each shows what it says and the handle of who it's from. Maureen's sister has over four thousand, so plan accordingly."
      - "Our old software jumbled incoming and outgoing direct messages together, which confused everybody. A regular's inbox should be only what they've received, years and years of it, with the wording and the forum name of the person who wrote."
  - by: poster
    about: ballot
    holds: thread.id
    steps:
      - create; sets thread, question; with options (caption)
    says:
      - "Best tomato votes: with a thread's id, a poster attaches a new ballot to it, the question and every option's caption submitted together."
    stories:
      - "Best tomato votes: a member with a discussion's id can attach a new poll to it. What's being asked and the label for every possible answer go in together, in one submission, so that nobody meets a poll with half its answers missing."
      - "To settle an argument, any regular can put a vote on a topic whose id they have. They fill in one form, with the wording of each choice (\"peat-free\", \"loam\", \"don't care\") and the thing to be decided, and it's all saved at a stroke. Counting the votes is another page of this wiki."
  - by: poster
    about: post
    holds: id
    steps:
      - create flags; sets category
      - by moderator; holds flags.id; read flags; shows category, post.body
      - action dismiss; of flags
    says:
      - "Life of a flag: a poster with a post's id raises one under a category. A moderator is pinged the flag's id, reads the category and the post's body, and (it's usually nothing) dismisses the flag."
    stories:
      - "A member who has the id of a dodgy reply reports it, saying whether it's spam, abuse or off topic. One of us mods is pinged just the report's id, looks at which sort it is and what the reply actually says, and (it's usually nothing) waves the report away."
      - "Most complaints need no action, so as a mod you'll generally close them as unfounded. You're sent only the complaint's id; first read the kind of offence alleged and the wording of the post concerned. Complaints come from regulars, who start from the post's id and just pick that kind. Trowel isn't involved."
  - by: moderator
    about: flag
    steps:
      - list; shows category, post.body; filters category
    says:
      - "Daily rounds: as a moderator, narrow the pile of flags to one category. You'll see that plus the post's body."
    sides:
      - facts: moderator reads flag if post.thread.board.appointments.moderator_id == me
        says:
          - "Stay in your own bed: anywhere on the site, you only see a flag if you have an appointment to the board of its post's thread."
          - "Flags on posts in threads of boards where you've no appointment are completely off limits to you."
        stories:
          - "Stay in your own bed: anywhere on the site, a mod can see a member's report only if the reported reply is in a discussion on a board they've been appointed to. On your daily rounds, go through the (large) pile, narrowing it to spam, abuse or off topic. Each shows its sort and what the reply says."
          - "As a mod you get a long list of complaints, with the kind of offence alleged and the wording of the post concerned, and can keep to one kind. After the Roses team meddled in Veg, complaints about posts on boards you don't look after became invisible to you, by any route. Who complained isn't in this list."
      - says:
          - "It's the whole site's, so muck in on other boards."
          - "We're short-handed, so every mod gets every board's."
        stories:
          - "On your daily rounds as a mod, go through the members' reports from the whole site, including boards you've not been appointed to; we all muck in. It's a large pile, so narrow it to spam, abuse or off topic. Each shows its sort and what the reported reply says."
          - "As a mod you get a long list of complaints, with the kind of offence alleged and the wording of the post concerned, and can keep to one kind. It was suggested we each see only the boards we look after, but then Roses goes untended every August, so everyone gets everything. Who complained isn't in this list."
  - by: moderator
    about: post
    steps:
      - list; shows body, spam score; where status == 'queued'
      - action approve
    says:
      - "Newbie queue: a moderator sees queued posts only (it's one queue for every board, and gets long), with body and spam score, checks the good ones and hits approve."
    sides:
      - step 2: when all_or_nothing
        says:
          - "If even one can't be approved, none are, so multi-part grow diaries never appear with holes."
          - "The checked bunch goes live as a unit or stays put as a unit."
        stories:
          - "Grow diaries come in several parts and mustn't appear with holes, so when a mod lets a bunch of held replies through, one failure means none go. The holding pen is a single long list for every board, containing just replies awaiting a decision, each with what it says and how junk-like it's rated."
          - "Newbie duty, mods: open the site-wide backlog of posts still waiting to be vetted (hundreds, some Mondays), read the wording and the spam rating, tick the good ones and OK them together. If another mod has beaten you to even one, the whole lot bounces untouched and you tick again. Flags are a separate chore."
      - step 2: when one_by_one
        says:
          - "Should another mod have beaten you to one, the others still go and you're told about that one."
          - "Duds get listed back to you and don't spoil the barrel."
        stories:
          - "When a mod lets a bunch of held replies through and one fails, the rest should still go, with word of which did and which didn't. The holding pen is a single long list for every board, containing just replies awaiting a decision, each with what it says and how junk-like it's rated."
          - "Newbie duty, mods: open the site-wide backlog of posts still waiting to be vetted (hundreds, some Mondays), read the wording and the spam rating, tick the good ones and OK them. The old engine bounced the whole lot if another mod had beaten you to one. Now you're just told about that one and the others appear."
  - by: moderator
    about: thread
    holds: id
    steps:
      - action lock
    says:
      - "When peat comes up: a moderator takes the thread's id and locks it."
    sides:
      - facts: thread.lock needs a reason
        says:
          - "Silent locks breed conspiracy theories, so a reason is compulsory for all of us."
          - "It won't lock until you've typed a reason."
        stories:
          - "Silent closures breed conspiracy theories, so nobody, whatever their rank, can shut a discussion to further replies without saying why. When peat comes up, a mod takes the discussion's id, gives that explanation and shuts it."
          - "How to end a slanging match, for mods: with the topic's id, close it so that no one can add to it. You'll have to fill in your grounds, as it never goes through with that left blank. Banning the culprits is covered elsewhere."
      - says:
          - "Don't explain; there isn't even a box for it."
          - "We give no grounds, because they only get argued with."
        stories:
          - "When peat comes up, a mod takes the discussion's id and shuts it to further replies. Don't explain yourself. Every explanation we ever gave started a second row, so there isn't even a box for one."
          - "How to end a slanging match, for mods: one click, with nothing to fill in. You need only the topic's id to close it so that no one can add to it. The committee debated making us state our grounds and decided life's too short."
  - by: admin
    about: board
    holds: id
    steps:
      - update; sets house style
    says:
      - "Sidebar text: an admin with a board's id rewrites its house style."
    sides:
      - step 1: when contended
        says:
          - "Both admins love tinkering. Whoever started from an older draft should get an edit conflict, same as on this wiki."
          - "If somebody saved while you were typing, yours is refused rather than trampling theirs."
        stories:
          - "Both site owners love tinkering with the sidebar that tells people how to write in a section. Last spring one saved from a tab opened that morning and flattened the other's afternoon of work; such a save should be refused. The job itself: an owner, with the section's id, rewrites those guidelines."
          - "If you own the site, you can reword a board's local etiquette notes, given its id. It ought to behave as this wiki does: when someone else has changed the board since you began your draft, you're stopped and told. Renaming the board isn't part of this."
      - step 1: when never_reads
        says:
          - "Geoff's cron script does this blind and can't be taught to download anything first."
          - "This wiki exports it over a send-only hook, with no peek at the current text."
        stories:
          - "Geoff owns the site, and every month his cron script replaces the sidebar that tells people how to write in a section. It has the section's id and the new guidelines, and can't be taught to download anything first. Nobody else ever touches them, so let it be."
          - "If you own the site, you can reword a board's local etiquette notes, given its id. We wondered about wiki-style edit conflicts, but the notes are sent from a one-way shortcut on the owner's phone that never sees the board beforehand, and that has to keep working."
  - by: moderator
    about: ban
    holds: poster.id
    steps:
      - create; sets poster, end date
      - by poster; holds id; update; sets plea
      - by admin; holds id; read; shows plea, issuer.nickname
      - action lift
    says:
      - "Bans and appeals: a moderator with a poster's id issues a ban on them with an end date. That poster is mailed the ban's id and writes a plea on it. An admin, given the id too, reads the plea and the issuer's nickname and lifts it, with a reason."
    stories:
      - "A mod with a member's id suspends that member until a given day. The member is mailed the suspension's id and writes their appeal on it. The site owner, given that id as well, reads the appeal and what the mod who imposed it is known as, and ends the suspension early, saying why."
      - "Only got a ban's id in your email, site owner? Read the offender's side of the story and the nickname of whoever handed it out, then let them back in, with your grounds. Before that, a mod created it from the offender's account id, choosing when it runs out, and the offender, sent its id, added their side. Flags don't come into it."
  - by: poster
    about: ban
    holds: case number
    steps:
      - read; shows end date, status
    says:
      - "'When am I back?' A poster enters just a case number for the ban's end date and status."
    sides:
      - step 1: when conceals
        says:
          - "Gossips try other numbers, so somebody else's case has to be a dead ringer for no case."
          - "Nobody should be able to fish for whether another number is real."
        stories:
          - "Gossips try other people's references to find out who's in trouble, so somebody else's suspension has to be a dead ringer for none at all. A member asking \"when am I back?\" enters only the reference from our email and sees the day theirs runs out and whether it's still in force."
          - "A regular who's been barred can type in the case number, nothing else, for the last day and the current standing. The old site answered \"that's not yours\" to a wrong one, which is how everyone learned about Derek. A real one that isn't theirs must get just what a made-up one gets."
      - step 1: when tells_forbidden
        says:
          - "People with two accounts get muddled, so 'not your case' and 'no case by that number' are separate messages."
          - "Be upfront when it exists but isn't theirs, as opposed to being mistyped."
        stories:
          - "People with two accounts get muddled, so \"that's a real suspension, but not this login's\" and \"we've no such reference\" need to be separate messages. A member asking \"when am I back?\" enters only the reference from our email and sees the day theirs runs out and whether it's still in force."
          - "A regular who's been barred can type in the case number, nothing else, for the last day and the current standing. We don't mind anyone knowing a number's in use: if it belongs to another person, say they're not allowed, and save \"not found\" for typos. Their plea isn't shown on this page."
  - by: bot
    about: post
    steps:
      - watch; for new
      - read; shows body, author.last ip
    says:
      - "How Trowel works: the bot notices each new post, then grabs its body and the author's last ip."
    sides:
      - step 1: when push
        says:
          - "It's hosted and listening, so the forum should poke it instantly; pill ads get clicks in seconds."
          - "It hands over an address and gets called the instant something's posted."
        stories:
          - "Pill ads get clicks within seconds, so the forum should poke Trowel, our spam catcher, the moment any new reply is written in a discussion. Trowel's properly hosted and will tell us where it's listening. It then fetches what the reply says and the network address its writer was most recently seen at."
          - "The automated junk filter needs the wording of each new post and the IP its writer last used. It used to come round asking every minute, which was too slow. Now it has a public address, and waits there for us to call with the news before looking the post up."
      - step 1: when poll
        says:
          - "It lives on a Pi in Maureen's shed that can't be reached from the internet, and asks each minute what's new."
          - "There's no way to poke it, so it wanders by regularly for whatever it hasn't had yet."
        stories:
          - "Trowel, our spam catcher, lives on a Pi in Maureen's shed that can't be reached from the internet. Each minute it asks the forum which replies have been written in discussions since its last visit. It then fetches what each says and the network address its writer was most recently seen at."
          - "The automated junk filter needs the wording of each new post and the IP its writer last used. We'd hoped the forum could call it with the news, but it accepts no incoming connections, so it comes round regularly for whatever it's missed and looks each post up. Whispers aren't its job."
  - by: moderator
    about: post
    holds: id
    steps:
      - read; shows body, author.username
    says:
      - "Sockpuppet hunting: from only a post's id, a moderator pulls the body and the author's username."
    sides:
      - step 1: shows author.last ip; when one_trip
        says:
          - "The hover card makes exactly one request, and needs the author's last ip in it too."
          - "The author's last ip comes in the same fetch, or a raid takes all night."
        stories:
          - "Sockpuppet hunting: when a mod hovers over a reply, the card that pops up has only the reply's id and gets exactly one request to fill itself. It shows what was written, the writer's handle and the network address they were most recently seen at."
          - "Mods on allotment signal can't afford a second round trip, so from a post's id a single fetch should bring its wording, the forum name of whoever wrote it and the IP that person last used. The spam score is no use for spotting sockpuppets."
      - facts: moderator never reads poster.last ip
        says:
          - "Since the doxxing, mods have no access at all to a poster's last ip."
          - "Don't look for the last ip. Volunteers aren't ever allowed a poster's."
        stories:
          - "Since the doxxing, no mod may ever see the network address a member was most recently seen at, on any screen. So for sockpuppet hunting you've only style to go on: from a reply's id, a mod gets what was written and the writer's handle."
          - "From a post's id, a mod can fetch its wording and the forum name of whoever wrote it. Longer-serving mods will remember also getting the IP that person last used. That's now withheld from mods everywhere on the site, so please stop asking, and look for the same spelling mistakes instead."
  - by: poster
    about: takeout
    steps:
      - create; sets format; shows download link
    says:
      - "Flouncing with luggage: a poster orders a new takeout of their stuff in some format and gets a download link."
    sides:
      - step 1: when later
        then: read; shows download link
        says:
          - "Zipping twenty years of dahlias takes an hour, so they drop by afterwards for it."
          - "It's built in the small hours; tell them to look tomorrow."
        stories:
          - "Zipping twenty years of dahlia photos takes about an hour. So when a departing member orders a fresh export of their stuff, choosing web pages or JSON, we just say it's under way. They drop by afterwards and look at that export for the address to fetch it from."
          - "Flouncing with luggage: a regular requests a new copy of all their data and picks the file type. The old engine made them sit there until the browser gave up. These join an overnight queue, so let them go, and next day they can check their request for where to download it."
      - step 1: when at_once
        says:
          - "Archives are pre-built, so the link comes back in the same breath."
          - "No waiting or revisiting: the response has it."
        stories:
          - "Everyone's stuff is zipped up in advance each night. So when a departing member orders a fresh export, choosing web pages or JSON, the address to fetch it from comes back in the same breath, and there's no dropping by afterwards."
          - "Flouncing with luggage: a regular requests a new copy of all their data and picks the file type. People in a huff won't come back tomorrow, and it takes us no time, so the answer to that request tells them where to download it. Closing their account is a different matter."
  - by: lurker
    about: invite
    holds: code
    steps:
      - read; shows greeting, uses left
    says:
      - "Recruiting: a lurker with nothing but a code sees that invite's greeting and uses left."
    sides:
      - step 1: when bookmark
        says:
          - "We print it on seed packets as part of a link, so it's meant to be passed about."
          - "The more shares the better; the code sits right in the page's address."
        stories:
          - "We print a web address on our seed packets with a joining code built into it, and hope it gets passed about. Somebody with no account and only that code follows it and sees the invitation's welcome message and how many more people can use it."
          - "Recruiting: an invitation's code isn't precious, and members like to paste it into their club newsletters as a clickable link. A logged-out reader, knowing nothing else, lands on the hello we wrote and the number of sign-ups still available. Actually registering is another page."
      - facts: invite.code is secret
        says:
          - "Spammers harvested codes from referrer logs once. They're passwords now."
          - "A code skips our vetting, so keep it as hush as a login."
        stories:
          - "Spammers once harvested joining codes from referrer logs, so those are now treated like passwords everywhere and never go in a web address. Somebody with no account and only a code types it in and sees the invitation's welcome message and how many more people can use it."
          - "Recruiting: a logged-out visitor who's been given an invitation's code, and nothing else, can check the hello we wrote and the number of sign-ups still available. Members asked for clickable links containing it. No: whoever sees a code can spend it, so codes are confidential and stay out of histories and logs."
  - by: admin
    about: suggestion
    holds: id
    says:
      - "Site feedback: an admin starts with a suggestion's id."
    sides:
      - steps: action adopt
        says:
          - "They adopt it, which is an official decision with no take-backs."
          - "Under the charter they must formally adopt it, and only a floated one qualifies."
        stories:
          - "Site feedback: when the site owner likes something a member has proposed, they take its id and formally take it on. That's an official decision, possible only while it's still just floated, and there are no take-backs."
          - "Members were cross when promised features quietly went back to \"maybe\". So accepting an idea from the feedback box is now a proper one-way step, done by whoever owns the site, starting from the idea's id. Its wording is left alone."
      - facts: suggestion.status is a free label
        steps: update; sets status
        says:
          - "They flip its status as the mood takes them. It's just flair."
          - "Status here is decoration, editable to anything from anything."
        stories:
          - "Site feedback: the \"floated\" or \"adopted\" tag on something a member has proposed is just flair, and binds nobody. The site owner, with the proposal's id, switches it either way as the mood takes them."
          - "We considered a proper one-way step for accepting ideas from the feedback box, and laughed. Whoever owns the site starts from the idea's id and simply edits where it stands, to any value, back and forth as often as they like. Its wording is left alone."
  - by: admin
    about: board
    holds: appointments.moderator.id
    steps:
      - create; sets name, open
      - create appointments; sets moderator
      - by moderator; holds id; read; shows name, open
    says:
      - "Breaking new ground: an admin who has a moderator's id creates a board (name, open or not), then adds an appointment to it for that moderator. The moderator gets the board's id and checks its name and whether it's open."
    stories:
      - "Breaking new ground: the site owner, who has a mod's id, sets up a new section of the forum, giving what it's called and whether logged-out people can see it. Next they put that mod in charge of it. The mod is sent the section's id and checks those same two details."
      - "Been sent just a board's id, mod? Look it up to see what it's called and whether it's public. It means whoever owns the site has created it with those two settings and then, using your id, added you as one of its caretakers. House style can wait for another day."
