version: 3
world: photo_sharing
revision: 1
split: train
brief:
  - "Storyboard for Lumen, a place to share photographs with followers, family albums and the odd print. The drawings are on the studio wall; these are the captions underneath."
  - "Captions from the designer's boards for Lumen, our photo-sharing app. One caption a scene. Imagine the pencil sketches."
model:
  member:
    fields:
      handle: unique, required
      bio: string
      birthday: date, label intimate
  follow:
    fields:
      follower: link to member, required
      followed handle: required
  photo:
    fields:
      member: link, required
      caption: string
      audience: public|private, required
      thumbnail url: string, server
      original: binary, bulky
      location: string, label intimate
      taken time: datetime
      heart count: integer, server
      nudity score: number, server, label screening
    transitions:
      archive: showing -> archived, hides it
      suppress: showing -> suppressed, hides it
  comment:
    fields:
      photo: link, required
      author: link to member, required
      words: required
    transitions:
      hide: shown -> hidden, hides it
  heart:
    fields:
      photo: link, required
      member: link, required
  album:
    fields:
      owner: link to member, required
      title: required
      story: string
      share slug: unique, server
  invitee:
    fields:
      album: link, required
      member: link, required
    transitions:
      join: invited -> joined
  placement:
    fields:
      album: link, required
      photo: link, required
      position: integer
  frame:
    fields:
      album: link, required
      room: required
      battery level: integer
  montage:
    fields:
      album: link, required
      soundtrack: required
      video url: string, server
  print order:
    permanent: true
    fields:
      member: link, required
      postal address: required
      price: money, server
      parcel number: string
    transitions:
      ship: ordered -> shipped
  print:
    fields:
      print order: link, required
      photo: link, required
      size: small|large|poster, required
  flag:
    fields:
      photo: link, required
      concern: spam|nudity|copyright, required
      reviewer: link
  reviewer:
    fields:
      name: required
  challenge:
    fields:
      theme: required
      entry word: unique, required
      closing date: date
    transitions:
      launch: sketched -> launched
roles:
  passerby:
    anonymous: true
    rules:
      reads photo if audience == 'public' and status == 'showing'; reads comment via photo: "Through the shop window: photos that are both public and showing, and the comments on those. Nothing behind."
      never reads intimate, screening, album, invitee, placement, frame, montage, print order, print, flag, follow:
  member:
    rules:
      reads photo if member_id == me or (audience == 'public' and status == 'showing'); reads comment, heart via photo: "In view: every photo of their own, plus other people's when public and showing. Comments and hearts appear wherever their photo does."
      writes photo if member_id == me; writes member if id == me: "A photo is retouched only by the member it belongs to, a member's profile only by that member."
      writes comment if author_id == me; writes heart if member_id == me: "Of comments and hearts, they add, alter and remove just their own, and only while the photo is still in view: once it slips out of sight, even their own are out of reach."
      reads album if owner_id == me or invitees.member_id == me; reads placement, invitee, montage, frame via album: "An album opens for its owner and its invitees, and brings its placements, invitees, montages and frames along. Once it is open, an invitee has as free a hand in it as the owner."
      reads photo.location if member_id == me; reads member.birthday if id == me: "Location is revealed on their own photos only; birthday on their own profile only."
      reads print order if member_id == me; reads print via print order; reads follow if follower_id == me: "Print orders they placed, the prints inside, follows where they're the follower. No one else's."
      never reads screening:
      never writes photo.suppress, print order.ship, challenge:
  frame:
    says: "A picture frame on a mantelpiece, paired with one album."
    rules:
      reads placement if album_id == me.album_id; reads album if id == me.album_id; reads frame if id == me: "Its whole world: the paired album, that album's placements, and its own frame record."
      reads photo if placements.album_id == me.album_id: "Photos reach it only by having a placement in the paired album."
      never reads intimate, screening, comment, print order, print, flag, follow:
  printer:
    says: "The darkroom we send print orders to."
    rules:
      never reads intimate, screening, comment, album, flag, follow:
  reviewer:
    rules:
      never reads intimate, print order, print:
  editor:
    says: "Runs the weekly challenges."
    rules:
      never reads intimate, screening, print order, print, flag, album:
journeys:
  - by: passerby
    about: photo
    steps:
      - list; shows thumbnail url, caption; search; sort heart count descending
    says:
      - "Wide shot, bus shelter. A passerby types 'fog' into search. A wall of photos fades up, ordered by heart count, each a thumbnail url and a caption."
    sides:
      - step 1: when feed
        says:
          - "The wall has no bottom. New pictures drift in as she glides, yet none comes by twice and none is lost."
          - "Arrow pointing down, forever. Margin note: uploads keep raining in; her spot must stay put."
        stories:
          - "Bus shelter. A woman who has never signed in types 'fog' and gets a wall of matching pictures, best loved on top, each a small preview over the line its maker wrote. Fresh uploads keep landing above her as she glides down, yet she meets every picture exactly once. The map drawn in the corner was cut in review."
          - "Thousands of shots a minute are pouring in, and a man's thumb just keeps going, with no sense of how far and no picture skipped or met again. Pull back: he has no account. He typed 'harbour', and the matching shots run from most likes to fewest, a miniature and a caption apiece."
      - step 1: when pages
        says:
          - "Drawn like a contact sheet: 'sheet 3 of 58', and her finger landing directly on 41."
          - "Along the foot, a row of numerals to leap between, and the full count in small grey type."
        stories:
          - "Library computer, nobody signed in. A visitor types 'fog' and gets matching pictures, best loved on top, each a small preview over the line its maker wrote. We tried a wall she could glide down for ever; she hated it. Now the foot reads 'sheet 3 of 58', and she goes straight to 41."
          - "A retired teacher likes to know how many results there are, and to begin in the middle if he chooses: draw a row of numbered tabs. He has no account. He has typed 'harbour', and the matching shots run from most likes to fewest, each a miniature with the line written under it."
  - by: passerby
    about: member
    holds: handle
    steps:
      - read; shows bio; when bookmark
      - list photos; shows thumbnail url
    says:
      - "Gallery wall, a card with a link ending in a handle. A passerby, knowing only that, taps through: the member's bio. Tilt down to that member's photos, years of them, each a thumbnail url."
    stories:
      - "Gallery wall. The card by the exit carries a link that ends in the artist's username, and that is all our visitor has; she isn't signed in. It opens on the few lines he wrote about himself. Tilt down: his pictures, years of them, as small previews. The prices pencilled on the card are the gallery's business."
      - "A stranger with no account scrolls the miniatures of all that one woman has posted, nine hundred or so. Rewind to how he got there: a friend pasted him a web address containing just her handle, the kind you can save and reopen, and it first showed him her 'about me' paragraph."
  - by: member
    about: photo
    steps:
      - create; sets caption, audience, original
    says:
      - "Clifftop, wind. A member posts a new photo: uploads the original, with a caption and an audience."
    sides:
      - step 1: when retried
        says:
          - "Signal flickers. The phone tries again, and again. Cut to her grid: one picture, not three."
          - "Inset: the send repeats itself after a dropout. Big red cross over a sketch of identical twins."
        stories:
          - "Clifftop, one bar of signal. A signed-in walker puts up a new picture: the full-size file, a line to go under it, and whether it's for everyone or only her. The phone hears nothing back and sends it all again, three times over. Cut to her grid: a single lighthouse."
          - "Train enters a tunnel just as the upload finishes, so the app, unsure, has another go. There must still be just one new snap on his account. What he sent: the image as shot, its caption, and his choice of public or private. The sepia filters in the margin are last year's doodle."
      - step 1: when no_retry_key
        says:
          - "It's sent by the camera itself, too simple to tag each attempt. A stray copy? She shrugs."
          - "Margin: copies are harmless here, and the share sheet can't give a send its own serial, so never ask for one."
        stories:
          - "Clifftop. A walker's camera, signed in to her account, puts up a new picture by itself: the full-size file, a line to go under it, and whether it's for everyone or only her. Its firmware can't mark one attempt as the repeat of another, and we take it anyway. Two lighthouses? She shrugs."
          - "An old scanner on a desk, logged in as its owner, able to send three things and nothing besides, no serial, no token made up for the occasion: the image as shot, its caption, and public or private. That has to be enough to post a new snap. If a hiccup leaves him with a pair, so be it."
  - by: member
    about: photo
    holds: id
    steps:
      - read; shows caption, original
    says:
      - "Close on a chat bubble holding a photo's id, nothing more. The member taps. Caption and full original bloom across the glass."
    sides:
      - step 1: when conceals
        says:
          - "Alternate ending, two panels drawn identically: one for a picture kept from him, one for a picture that never was."
          - "If it isn't his to see: plain fog. The very same fog as when nothing's there."
        stories:
          - "Chat bubble with a picture's id in it. Our signed-in user taps, and the full-size image fills the glass, its maker's line beneath. Alternate ending: it's his ex's, and she has made it private. He must not be able to work out that it's there, so draw exactly the panel we use for a mistyped id."
          - "One grey card serves for two misses, a shot kept from this account holder and a shot that never was; the padlock we first sketched gave too much away. Next panel, the happy case: starting from nothing but its id, she gets the caption and the image as it was shot."
      - step 1: when tells_forbidden
        says:
          - "Two sad paths, two drawings: a padlock when it's there but not for him, an empty hook when it isn't there."
          - "Otherwise a closed curtain (exists, kept private) or a blank wall (no such picture). The app must know which to draw."
        stories:
          - "Chat bubble with a picture's id in it. Our signed-in user taps. If his sister has made it private he should see a padlock, so he knows to ask her; a mistyped id gets an empty hook instead. Today all is well, and the full-size image fills the glass, its maker's line beneath."
          - "One grey card used to serve for two misses, and people wrote in baffled. Redraw as a pair: 'this snap is here, but not for you' and 'nothing by that id'. Then the happy case: someone logged in, starting from the id alone, gets the caption and the image as it was shot."
  - by: member
    about: photo
    holds: id
    steps:
      - list comments; shows words, author.handle
      - create comments; sets words
    says:
      - "Sofa, evening. From just a photo's id, the member unrolls a very long ribbon of comments, words and the author's handle. Thumbs move. A new comment: her words."
    stories:
      - "Sofa, evening. A signed-in user has one picture's id and unrolls what people have said beneath it, hundreds of remarks, each with its text and the username of whoever wrote it. Her thumbs move, and she adds something of her own. The little portraits in the first sketch have been rubbed out."
      - "He types 'Is that Skye?' and it joins the thread as a new comment. A moment earlier: the same man, logged in and given only the id of the shot, reading down that thread, which goes on for yards. Every entry is what was said plus the handle of the person who said it."
  - by: member
    about: photo
    holds: id
    steps:
      - create hearts
    says:
      - "Extreme close-up: double tap. With only the photo's id beneath her thumb, a member adds a heart."
      - "One beat, no dialogue. A member, a photo's id, a new heart floating up from it."
    stories:
      - "Extreme close-up: a thumb, a double tap. Someone signed in has just shown she loves a picture, and a small red like is recorded in her name. The screen had the picture's id and nothing else. Five stars were proposed once; nobody misses them."
      - "Queue at the bakery. A friend's puppy slides into view, and a man with a Lumen account gives it a heart, one-handed, with nothing to fill in. All his phone knows at that moment is the id of the shot."
  - by: member
    about: comment
    holds: id
    says:
      - "Morning after. A member winces at a comment he wrote; the screen holds only its id."
    sides:
      - steps: delete
        says:
          - "It crumbles to dust. Deleted, with nothing kept backstage."
          - "Eraser crumbs on the panel: rubbed out for ever."
        stories:
          - "Morning after. A signed-in user winces at a remark he left under a friend's picture; the screen holds only that remark's id. Legal once talked of a vault for such things, then dropped the idea. He taps, it crumbles to dust, and no copy survives anywhere at Lumen."
          - "Draw a shredder, not a drawer: when this is over there is nothing left for us to bring back. One of our users has thought better of something she posted beneath a snap, and with that remark's id alone she gets rid of it for good."
      - facts: comment is permanent
        steps: action hide
        says:
          - "He hides it. Cutaway to a vault, where every comment is kept always, for safety cases."
          - "A veil slides over: hidden. Footnote: comments can't be destroyed, by anyone."
        stories:
          - "Cutaway to a vault: every remark ever left under a picture stays there for good, in case of a safety inquiry, and none is ever destroyed. Upstairs, morning after, a signed-in user winces at one of his own. Holding only its id, he takes it out of view."
          - "One of our users has thought better of a comment she wrote; her phone has its id and no more. Draw a drawer, not a shredder, because Lumen never erases a comment, whoever asks. She taps, and it goes from being on display to being tucked away."
  - by: member
    about: photo
    steps:
      - list; shows thumbnail url, taken time; filters taken time range; where member_id == me
      - update; sets audience
    says:
      - "Night before a job interview. A member views only her own photos, thousands, pinched to a span of taken time, each a thumbnail url with its taken time. She lassoes dozens and changes their audience."
    sides:
      - step 2: when all_or_nothing
        says:
          - "They flip as one sheet. If a single tile sticks, the entire sheet stays as it was."
          - "Storyboard rule: there is no panel where some have changed and some haven't."
        stories:
          - "Night before an interview. A signed-in user looks through just her own pictures, thousands, pinched to those shot between two dates, each a small preview with when it was shot. She lassoes forty and switches who may see them, in one sweep. Half a stag weekend left public would be worse than not trying, so if one sticks, none turns."
          - "Sixty tiles flip as a single pane of glass: should one be refused, the other fifty-nine stay as they were. An account holder is switching them between public and private. He picked them from his own shots only, a huge grid of miniatures stamped with the moment the shutter fired, cut down to a from-and-to span of those moments."
      - step 2: when one_by_one
        says:
          - "Tiles turn over separately. Two refuse and wear a small orange dot; the others stay turned."
          - "A tick or a cross lands on each, and a cross never undoes a neighbour's tick."
        stories:
          - "Night before an interview. A signed-in user looks through just her own pictures, thousands, pinched to those shot between two dates, each a small preview with when it was shot. She lassoes forty and switches who may see them. Thirty-eight turn and stay turned; two stick, and wear an orange dot so she knows which."
          - "Sixty tiles flip like dominoes, and one being refused doesn't hold back its neighbours; each gets its own tick or cross. An account holder is switching them between public and private. He picked them from his own shots only, a huge grid of miniatures stamped with the moment the shutter fired, cut down to a from-and-to span of those moments."
  - by: member
    about: album
    steps:
      - create; sets title, story; shows share slug
    says:
      - "Kitchen table, holiday just over. A member begins a new album, giving it a title and a story. A share slug appears like a luggage tag."
      - "Blank cover. The member writes a title, then a story. The album now exists, and shows off its share slug."
    stories:
      - "Kitchen table, suitcases still packed. A signed-in user starts a new collection for the holiday pictures, names it 'Puglia' and writes a paragraph on how the trip went. Back comes the short code for passing it round, drawn as a luggage tag. Filling it is another scene."
      - "A short sharing code pops up, made by us, the reward for finishing the form. The form: someone logged in making a fresh album, with what it's to be called and the longer tale behind it. Her mother, at the edge of the drawing, only watches."
  - by: member
    about: album
    holds: id, placements.photo.id
    steps:
      - create placements; sets photo, position
      - by frame; holds placements.id; read placements; shows position, photo.thumbnail url
      - read placements.photo; shows original
    says:
      - "Mid-drag. The member holds two ids, an album's and a photo's, and no more. Drop: a new placement sets that photo into the album at a position. Miles away, the album's frame is handed only the placement's id. It shows position and the photo's thumbnail url, then sharpens to that photo's original."
    stories:
      - "Mid-drag. A signed-in user has two ids, an album's and a picture's, and drops that picture into the album at slot twelve. Miles off, the screen on Gran's mantelpiece is handed only the id of that new entry. It fetches the slot number and the picture's small preview, puts that up blurry, and then goes for the picture's full-size file."
      - "Three beats. Someone logged in, knowing just the ids of a snap and an album, files the one in the other and says where in the running order it goes. The paired frame, told nothing but the new placement's id, learns its spot in the order and the snap's miniature. Last, it fetches that image as it was shot. The chime we once planned is gone."
  - by: member
    about: album
    holds: id
    steps:
      - update; sets story
    says:
      - "A member rewrites an album's story, having begun with only its id."
    sides:
      - step 1: when contended
        says:
          - "Split screen: two sisters, same paragraph. The second to save gets a gentle 'this changed under you' and nothing is overwritten."
          - "Meanwhile, in another city, Dad has already edited it. Her older draft bumps against the glass and is turned away."
        stories:
          - "Split screen: two sisters, both signed in, both reworking the paragraph that tells the tale behind the wedding album, each having begun from the album's id. The elder saves. The younger saves a minute on, from the text as it stood before, and is gently stopped, her sister's sentences intact. Neither touches its name."
          - "Flashback in grey: a cousin's tab, open since Tuesday, wipes out an evening of someone else's writing. Present day, in colour: one of our users, with only an album's id, rewrites its story, and her save goes through only if nobody has altered the album since she looked."
      - step 1: when never_reads
        says:
          - "She's dictating to a smart pen. It speaks to us; it cannot listen or look."
          - "Sketch of a one-way arrow from her journal app, which can't load the album before sending."
        stories:
          - "A signed-in user dictates to a smart pen a new version of the paragraph that tells the tale behind the wedding album. The pen knows the album's id and can speak to us, but has no way to fetch what's there now. If her sister was typing too, the last one in wins."
          - "Insert: a one-way arrow. A journalling gadget, logged in as its owner, holds an album's id, loads nothing from us beforehand, and simply sends replacement text for the album's story. We accept it as it comes. What the album is called plays no part in this scene."
  - by: member
    about: album
    holds: share slug
    steps:
      - read; shows title, story
    says:
      - "Wedding breakfast. A member who's been invited has only the album's share slug, and arrives at its title and story."
    sides:
      - step 1: when bookmark
        says:
          - "Detail: the slug sits in plain sight in the address bar. She pins it to her home screen."
          - "It's printed on the napkins as part of a link, to be opened again for years."
        stories:
          - "Wedding breakfast. A guest, signed in and already invited, has only the collection's short sharing code. It sits right there in her address bar, and she pins the address to her home screen to reopen all summer. It lands on the album's name and the paragraph telling the tale behind it."
          - "Aunt forwards a plain link to the family chat, the share slug on the end of it for all to see; no harm in that. A nephew, logged in and invited, taps, with nothing else to go on, and there is what the album is called and its story. The pictures themselves belong to a different board."
      - facts: album.share slug is secret
        says:
          - "She cups a hand over the keys. The share slug is a secret, and never shows in an address."
          - "Drawn as a row of dots: the share slug is whispered, secret, absent from links and logs."
        stories:
          - "Wedding breakfast. A guest, signed in and already invited, cups a hand over the keys as she enters the collection's short sharing code, all she has. We treat those codes like passwords everywhere: never in an address bar, a history or a log. She lands on the album's name and the paragraph telling the tale behind it."
          - "Crossed-out sketch: a link with the share slug on the end. That leaked, and the rule now is that a slug is confidential and appears in no web address. Redrawn: a cousin, logged in and invited, types it into a masked box, knowing nothing else, and sees what the album is called and its story."
  - by: member
    about: album
    holds: id
    steps:
      - create montages; sets soundtrack; shows video url
    says:
      - "Birthday surprise. With an album's id and nothing else, a member picks a soundtrack for a new montage. The payoff is its video url."
    sides:
      - step 1: when later
        then: read montages; shows video url
        says:
          - "Clock wipe: ten minutes of rendering. He bakes a cake, returns, and finds it ready."
          - "First a little developing tray, 'we've started'. Much later, another panel: he opens it and there it is."
        stories:
          - "Birthday surprise. A signed-in user, holding just an album's id, has us make a little film of it and chooses the music. Clock wipe: the stitching takes ten minutes, so he shuts the laptop and bakes a cake. Floury hands, laptop open again, and he checks on the film and finds the link to watch it."
          - "Our render farm, drawn as a long queue of reels; nobody can be kept hanging on the line for that. An account holder with an album's id and no more orders a new montage, naming the tune to play over it, and is told only that it's in hand. After supper she looks in on it and collects where it can be played."
      - step 1: when at_once
        says:
          - "Same panel, no cut. It arrives with the answer to his tap."
          - "No waiting scene was drawn, because the reply already carries it."
        stories:
          - "Birthday surprise, candles already lit. A signed-in user, holding just an album's id, has us make a little film of it and chooses the music. The link to watch it is in the very answer to his tap, same panel, no cut. The ten-minute clock wipe belonged to the old renderer."
          - "No queue of reels in this one: stitching takes a blink, and there's no coming back for it. An account holder with an album's id and no more orders a new montage, naming the tune to play over it, and our reply tells her where it can be played."
  - by: frame
    about: placement
    steps:
      - watch; for new, changed
      - read; shows position, photo.original
    says:
      - "Grandma's mantelpiece. The frame senses a new or changed placement, then gathers its position and the photo's original."
    sides:
      - step 1: when push
        says:
          - "A lightning bolt from our cloud to the address it left with us. She sees the baby seconds after."
          - "It never asks. We knock, at a door it has registered, right then."
        stories:
          - "Gran's mantelpiece. The little screen there is on mains and broadband, and has left us an address to ring. A picture is slotted into its album, or moved within it, and we ring that second. It then fetches that entry: which slot, and the picture's full-size file. She sees the baby before the kettle boils."
          - "Arrow runs from our cloud to the frame, never the other way until it's been told: it doesn't sit there asking. Whenever a placement is made or altered we call it up, and it then collects that one's spot in the running order and the image as it was shot."
      - step 1: when poll
        says:
          - "E-ink, asleep, unreachable. Each dawn it wakes and asks what it has missed."
          - "Arrows only ever leave the house: hourly, 'anything different since I last came?'"
        stories:
          - "Gran's mantelpiece. The little screen there sleeps behind her router, where nothing of ours can ring it. Each dawn it wakes and asks which entries in its album have been added or moved since yesterday. For each it then fetches which slot, and the picture's full-size file."
          - "The frame collects a placement's spot in the running order and the image as it was shot. How did it know that one was new or altered? Arrow runs from it to our cloud: every hour it comes asking what has happened since its last visit. Calling it up was considered, but it can't take incoming connections."
  - by: frame
    about: frame
    holds: id
    steps:
      - update; sets battery level; when never_reads
    says:
      - "Tiny panel. With its last drop of power the frame sends its battery level against its own id. No energy to look anything up first."
    stories:
      - "Tiny panel, nearly dark. The screen on the mantelpiece has power for a single outgoing message and none for looking anything up beforehand. It spends it telling us, against its own id, how much charge it has left: three per cent."
      - "A paper aeroplane, thrown and forgotten. That's the frame reporting its remaining charge for its own record, knowing only its id and never having fetched a thing from us. Which room it stands in doesn't come into this."
  - by: frame
    about: placement
    steps:
      - list; shows position, photo.thumbnail url; sort position ascending
    says:
      - "Unboxing. The frame walks through its album's placements, several thousand, in order of position, taking each one's position and the photo's thumbnail url."
    stories:
      - "Unboxing. Plugged in for the first time, the mantelpiece screen works through every entry in the album it's paired with, several thousand, from the first slot to the last. For each it takes the slot number and the picture's small preview. Full-size files aren't wanted in this scene."
      - "A filmstrip running off both edges of the board: all the placements in one enormous family album, laid out in their running order. The frame is reading along it, noting where each comes in that order and the miniature of the shot."
  - by: member
    about: print order
    holds: prints.photo.id
    steps:
      - create; sets postal address; with prints (photo, size); shows price; when retried
      - by printer; holds id; read; shows postal address
      - update; sets parcel number
      - action ship
    says:
      - "Four panels. One: a member, holding only some photo ids, sends a new print order, postal address and prints (photo, size) together, and sees the price; a nervous resend mustn't buy it twice. Two: the printer, with just the order's id, reads the postal address. Three: enters a parcel number. Four: ships it."
    stories:
      - "A signed-in user, holding only some picture ids, orders paper copies: where to send them, plus each picture and how big, all in one go, and sees what it comes to. The spinner hangs and she jabs again; she's still buying one lot. The darkroom, given just the order's id, looks up where it's going, keys in the courier's tracking reference, then marks it sent off."
      - "Last panel first: the printer, who was handed only a print order's id, has read the delivery address, entered the number on the parcel, and now marks it dispatched. First panel: a customer, logged in, with just the ids of some shots, submits that order whole, address and every copy (which shot, what size), and is shown the cost. Her ferry's wifi resends it; one envelope arrives, one bill. Gift wrap was dropped."
  - by: member
    about: photo
    holds: id
    steps:
      - create flags; sets concern
      - by reviewer; holds id; read; shows original, nudity score
      - action suppress
    says:
      - "A frown. The member, with just a photo's id, raises a flag naming the concern. Cut to a quiet office: a reviewer, passed only that photo id, studies the original and the nudity score, and suppresses the photo."
    sides:
      - facts: photo.suppress needs a reason
        says:
          - "The suppress button stays grey until a reason is written."
          - "Insert shot: the reason box, compulsory whenever anything is suppressed."
        stories:
          - "A frown. A signed-in user with just a picture's id reports it, saying what kind of trouble it is. Quiet office: one of our moderators, passed only the picture's id, studies the full-size file and how explicit the machine rated it. We never force a picture down without written grounds, so she types hers, and takes it down."
          - "Every takedown by our staff must carry an explanation; draw the button grey until the box is filled. Lead-up: someone logged in, holding a snap's id, files a complaint and picks spam, nudity or copyright. A reviewer gets the snap's id alone, examines the image as shot beside its nudity score, writes why, and pulls it."
      - says:
          - "That last step is a single keystroke, with no form after."
          - "She explains nothing; there's nowhere to."
        stories:
          - "A frown. A signed-in user with just a picture's id reports it, saying what kind of trouble it is. Quiet office: one of our moderators, passed only the picture's id, studies the full-size file and how explicit the machine rated it. Nobody asks her for written grounds. One keystroke, and she has forced it down."
          - "The explanation box from the first draft is scribbled out: a takedown by our staff is a bare button. Lead-up: someone logged in, holding a snap's id, files a complaint and picks spam, nudity or copyright. A reviewer gets the snap's id alone, examines the image as shot beside its nudity score, and pulls it."
  - by: reviewer
    about: flag
    steps:
      - list; shows concern, photo.thumbnail url; filters concern
    says:
      - "Over the shoulder. A reviewer faces a tall stack of flags, narrows it to one concern, sees each concern beside the photo's thumbnail url."
    sides:
      - facts: reviewer reads flag if reviewer_id == me
        says:
          - "Booths with high walls: a flag exists only for the reviewer it names, on every screen."
          - "To spare their eyes, no reviewer can reach a flag unless it was dealt to them."
        stories:
          - "Booths with high walls. Here and on every other screen, a moderator can see a report only if it has been assigned to her. Hers still run to hundreds. She narrows them to one kind of trouble, copyright today, and each row gives that kind beside the picture's small preview."
          - "Over the shoulder: a reviewer's long column of complaints about what people have posted, each with what it's about (spam, say) and a miniature of the shot, and a switch to keep just one such category. His neighbour's column is wholly different, since nowhere in Lumen may a reviewer see a flag that isn't allotted to them."
      - says:
          - "One long table, one stack. Everyone's are in it."
          - "Pull back: the whole team is looking at the same complete pile, whoever each was dealt to."
        stories:
          - "One long table, no booths. A moderator faces every report there is, hundreds, whichever colleague it has been assigned to. She narrows them to one kind of trouble, copyright today, and each row gives that kind beside the picture's small preview."
          - "Over the shoulder: a reviewer's long column of complaints about what people have posted, each with what it's about (spam, say) and a miniature of the shot. His neighbour has the very same column, as the team shares one pile. He flicks a switch to keep just one such category."
  - by: editor
    about: challenge
    holds: id
    says:
      - "Monday, coffee ring on the desk. The editor has a challenge's id and nothing more."
    sides:
      - steps: action launch
        says:
          - "She launches it. Confetti. A one-time ceremony, only for one that's still sketched."
          - "A big lever marked Launch, with a ratchet: it goes one way."
        stories:
          - "Monday, coffee ring on the desk. Whoever runs the weekly contests has the id of one that's still only a rough idea, and sets it going. Confetti. There's no way back from this, and trying it on one that's already under way gets her turned down."
          - "Draw a ribbon being cut, because it happens once, and only to a challenge that's still sketched. The editor, with nothing but its id, opens this week's to the world. Its theme was settled in an earlier meeting and isn't touched here."
      - facts: challenge.status is a free label
        steps: update; sets status
        says:
          - "She swaps its status like a fridge magnet. Swaps it back. Nothing minds."
          - "Its status is only a coloured sticker, and she sticks on whichever she fancies."
        stories:
          - "Monday, coffee ring on the desk. Whoever runs the weekly contests has one's id, and flips its marker from rough idea to under way, then back, then over again. Where a contest stands is only ever a tag, set to either value at will, with no rules and nothing triggered. No confetti."
          - "No ribbon to cut: a challenge's status is just a sticky note, and any value can replace any other at any time. The editor, with nothing but the id, peels off 'launched' and puts on 'sketched'. Its theme isn't touched here."
  - by: passerby
    about: challenge
    holds: entry word
    steps:
      - read; shows theme, closing date
    says:
      - "Poster in a camera shop, bearing one entry word. A passerby types just that and meets the challenge: theme, closing date."
    stories:
      - "Camera-shop window. A poster bears one keyword for this week's contest: PUDDLES. A man with no account types that and nothing else, and is shown the contest it belongs to: what subject to shoot, and the last day for taking part. The prize is the shop's own affair."
      - "'What's it about, and when does it end?' Both answers appear on a phone that isn't signed in. Its owner heard the keyword for one of our weekly contests on the radio, which is all she knows, and it leads to exactly one."
  - by: member
    about: invitee
    steps:
      - list; shows album.title; where member_id == me and status == 'invited'; when few
      - action join
    says:
      - "A few envelopes on a doormat, never many: only the invitee records that name this member and are still at invited, each wearing its album's title. She opens one and joins."
    stories:
      - "A doormat with three envelopes; it's never more than five or six. They are the invitations addressed to this signed-in user that she hasn't yet taken up, no one else's and no old ones, each bearing the name of the album. She opens one and accepts."
      - "He taps 'Count me in' and becomes part of his brother's album. Step back: the tray in his account, holding only his own invites that still await an answer, labelled with what each album is called. So few that it always fits one phone screen. A 'maybe' button was sketched and binned."
  - by: member
    about: follow
    steps:
      - list; shows followed handle
      - delete
    says:
      - "Spring cleaning. A member drifts through her follows, a couple of thousand, each just a followed handle. Snip: one is deleted."
    stories:
      - "Spring cleaning. A signed-in user drifts through everyone she has signed up to keep up with, a couple of thousand, each just that account's username. Scissors: she picks a sourdough account and drops it, and no record of the tie remains."
      - "Unfollow, drawn as a thread snipped and swept away for good. He found it, logged in, by going down the very long roll of accounts he follows, which gives their handles and nothing more. Who follows him is not this scene."
  - by: printer
    about: print order
    steps:
      - list; shows postal address; where status == 'ordered'
      - list prints; shows size, photo.thumbnail url; when few
    says:
      - "Red safelight. The printer scans just the print orders still at ordered, a long rail of them, each labelled with its postal address. Lifts one down: a handful of prints, with size and the photo's thumbnail url."
    stories:
      - "Red safelight. At the darkroom, a long rail of customers' orders, only those not yet sent off, each tagged with where it's going. The technician lifts one down to see the paper copies it calls for, never more than a dozen: how big each is, and the picture's small preview."
      - "Inset: the contents of one envelope, always just a few prints, each a miniature of the shot with small, large or poster beside it. Main panel: the printer choosing that envelope from hundreds of print orders, restricted to the ones still waiting to go out, shown by delivery address. What was paid is of no interest on this screen."
  - by: reviewer
    about: photo
    holds: id
    says:
      - "Two desks, one photo. Each person starts from its id alone."
    sides:
      - by: reviewer, editor
        steps: read; shows caption, member.handle
        says:
          - "Reviewer and editor, mirror images: the same caption, the same member handle."
          - "Trace one screen for both editor and reviewer: caption, and the handle of the member who posted."
        stories:
          - "Two desks, one piece of software between them. A moderator and the woman who runs the weekly contests each paste in a picture's id, all they have, and get the identical card: the line written under it, and the username of whoever posted it."
          - "Draw this screen once and photocopy it, since the reviewer and the editor use the very same tool. Given the id of a snap alone, it shows either of them the caption and its owner's handle. Separate versions were costed and turned down."
      - facts: editor never reads photo.heart count
        steps:
          - read; shows caption, heart count
          - by editor; holds id; read; shows caption
        says:
          - "The reviewer's screen: caption and heart count. The editor's: caption only. Editors judge blind and never see a heart count."
          - "Reviewer and editor both get the caption. Heart count glows for the reviewer, and is kept from the editor always."
        stories:
          - "Contests are judged blind, so whoever runs them is never, on any screen, to learn how many likes a picture has. Two desks, each starting from the picture's id alone. The moderator gets the line written under it and its tally of likes. The woman who runs the contests gets the line only."
          - "Left: a reviewer pastes the id of a snap and sees its caption and how many hearts it has drawn. That number is kept from editors throughout Lumen, lest popularity sway them. So, right: the editor, with just the same id, looks it up and sees its caption."
