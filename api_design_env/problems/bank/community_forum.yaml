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
      bury: queued|shown -> buried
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
      - list threads; shows title; sort bump time
    says:
      - "Front page: a lurker gets the names of our dozen or so boards, clicks one, and sees its (endless) threads by title, in bump time order."
  - by: lurker
    about: thread
    holds: slug
    steps:
      - read; shows title, status; when bookmark
    says:
      - "Permalinks: other sites link to a thread by its slug. A lurker arriving with only that should get the title and status. Please don't break these."
  - by: lurker
    about: post
    steps:
      - list; shows body, author.username; search
    says:
      - "Before anyone asks about slugs and snails again: a lurker can keyword search posts, getting each body and the author's username."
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
      - step 1: when pages
        says:
          - "Old hands say 'see page 212' and expect to jump there, with the total on display."
          - "We keep the classic 1 2 3 ... 88 strip and the post count. There was a riot last time."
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
      - step 1: when no_retry_key
        says:
          - "The odd double is no big deal. Reply-by-email can't supply a uniqueness token, so never insist on one."
          - "Trowel folds duplicates together anyway, and our no-script form has no way to stamp each attempt."
  - by: poster
    about: post
    holds: id
    steps:
      - update; sets body
    says:
      - "Typos: a poster can edit the body of their own post, by its id."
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
      - facts: post is permanent
        steps: action bury
        says:
          - "They can bury it. We never truly delete any post (see The Great Glyphosate War)."
          - "It gets buried, since every post is kept for the archive, always."
  - by: poster
    about: poster
    holds: id
    steps:
      - update; sets avatar, signature
    says:
      - "Profiles: using their own id, a poster uploads an avatar and changes their signature. No blinking text."
  - by: poster
    about: whisper
    holds: addressee.id
    steps:
      - create; sets addressee, text
    says:
      - "Seed swaps go private: a poster who has another poster's id sends a whisper with some text and that person as addressee."
  - by: poster
    about: whisper
    steps:
      - list; shows text, sender.username; where addressee_id == me
    says:
      - "The inbox holds only whispers where the poster is the addressee (some have thousands), showing text and the sender's username."
  - by: poster
    about: ballot
    holds: thread.id
    steps:
      - create; sets thread, question; with options (caption)
    says:
      - "Best tomato votes: with a thread's id, a poster attaches a new ballot to it, the question and every option's caption submitted together."
  - by: poster
    about: post
    holds: id
    steps:
      - create flags; sets category
      - by moderator; holds flags.id; read flags; shows category, post.body
      - action dismiss; of flags
    says:
      - "Life of a flag: a poster with a post's id raises one under a category. A moderator is pinged the flag's id, reads the category and the post's body, and (it's usually nothing) dismisses the flag."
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
      - says:
          - "It's the whole site's, so muck in on other boards."
          - "We're short-handed, so every mod gets every board's."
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
      - step 2: when one_by_one
        says:
          - "Should another mod have beaten you to one, the others still go and you're told about that one."
          - "Duds get listed back to you and don't spoil the barrel."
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
      - says:
          - "Don't explain; there isn't even a box for it."
          - "We give no grounds, because they only get argued with."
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
      - step 1: when never_reads
        says:
          - "Geoff's cron script does this blind and can't be taught to download anything first."
          - "This wiki exports it over a send-only hook, with no peek at the current text."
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
      - step 1: when tells_forbidden
        says:
          - "People with two accounts get muddled, so 'not your case' and 'no case by that number' are separate messages."
          - "Be upfront when it exists but isn't theirs, as opposed to being mistyped."
  - by: bot
    about: post
    steps:
      - watch
      - read; shows body, author.last ip
    says:
      - "How Trowel works: the bot notices each new post, then grabs its body and the author's last ip."
    sides:
      - step 1: when push
        says:
          - "It's hosted and listening, so the forum should poke it instantly; pill ads get clicks in seconds."
          - "It hands over an address and gets called the instant something's posted."
      - step 1: when poll
        says:
          - "It lives on a Pi in Maureen's shed that can't be reached from the internet, and asks each minute what's new."
          - "There's no way to poke it, so it wanders by regularly for whatever it hasn't had yet."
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
      - facts: moderator never reads poster.last ip
        says:
          - "Since the doxxing, mods have no access at all to a poster's last ip."
          - "Don't look for the last ip. Volunteers aren't ever allowed a poster's."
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
      - step 1: when at_once
        says:
          - "Archives are pre-built, so the link comes back in the same breath."
          - "No waiting or revisiting: the response has it."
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
      - facts: invite.code is secret
        says:
          - "Spammers harvested codes from referrer logs once. They're passwords now."
          - "A code skips our vetting, so keep it as hush as a login."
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
      - facts: suggestion.status is a free label
        steps: update; sets status
        says:
          - "They flip its status as the mood takes them. It's just flair."
          - "Status here is decoration, editable to anything from anything."
  - by: admin
    about: board
    holds: appointments.moderator.id
    steps:
      - create; sets name, open
      - create appointments; sets moderator
      - by moderator; holds id; read; shows name, open
    says:
      - "Breaking new ground: an admin who has a moderator's id creates a board (name, open or not), then adds an appointment to it for that moderator. The moderator gets the board's id and checks its name and whether it's open."
