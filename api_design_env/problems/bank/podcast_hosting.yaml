version: 3
world: podcast_hosting
revision: 1
split: validation
brief:
  - "Welcome to Earshot, the home for your podcast! Below are the emails we drip out to new sign-ups. Marketing has already sent them, so engineering had better make them true."
  - "Earshot hosts podcasts, sells their ad breaks and runs their paid memberships. Everything it does is promised somewhere in these onboarding emails."
model:
  podcaster:
    fields:
      name: required
  show:
    fields:
      title: required
      slug: required, unique
      genre: comedy|history|crime|science, required
      blurb: string
      artwork: binary, bulky
      audience size: integer, server
      lifetime earnings: money, server, label takings
  host seat:
    fields:
      show: link, required
      podcaster: link, required
  editor:
    fields:
      name: required
      day rate: money
  episode:
    fields:
      show: link, required
      editor: link
      title: required
      audio: binary, bulky
      notes: string
      season: integer
      premium: boolean
      preview code: unique, server
      downloads: integer, server
      release date: date, server
    transitions:
      deliver: raw -> polished
      publish: raw|polished -> published
      unpublish: published -> shelved, hides it
  transcript:
    fields:
      episode: link, required
      language: english|spanish|hindi, required
      full text: string, server, bulky
  playlist:
    fields:
      show: link, required
      name: required
  playlist entry:
    fields:
      playlist: link, required
      episode: link, required
      position: integer, required
  listener:
    fields:
      display name: required
      email: string
  subscription:
    permanent: true
    fields:
      show: link, required
      listener: link, required
      tier: fan|superfan, required
      start date: date, server
    transitions:
      cancel: paying -> cancelled
  voicemail:
    fields:
      show: link, required
      listener: link, required
      topic: required
      recording: binary, bulky
    transitions:
      archive: fresh -> archived, hides it
  sponsor:
    fields:
      brand: required
  ad deal:
    fields:
      show: link, required
      sponsor: link, required
      script: required
      fee: money, required
      deal number: unique, server
      impressions: integer, server
    transitions:
      accept: pitched -> accepted
  cashout:
    permanent: true
    fields:
      show: link, required
      amount: money, required
roles:
  browser:
    anonymous: true
    says: "Anybody on the web, or their podcast app."
    rules:
      reads episode if status == 'published' and premium == false: "The open web hears an episode only when it's published and isn't premium."
      never reads takings, episode.preview code, listener, subscription, voicemail, ad deal: "Your takings fields, preview codes, listeners, subscriptions, voicemails and ad deals? Never public."
  podcaster:
    rules:
      reads show if host_seats.podcaster_id == me; reads episode, playlist, subscription, voicemail, ad deal, cashout via show; reads transcript via episode; reads playlist entry via playlist: "Your studio holds exactly the shows where you have a host seat, with their episodes, playlists, subscriptions, voicemails, ad deals and cashouts, right down to the episodes' transcripts and the playlists' playlist entries."
  editor:
    says: "A freelancer from our marketplace."
    rules:
      reads episode if editor_id == me: "Relax: an editor can get into an episode only if you've made them its editor."
      never reads takings, ad deal: "Takings fields and ad deals stay backstage."
      never writes episode.publish: "And they can't publish an episode."
  listener:
    rules:
      reads subscription, voicemail if listener_id == me; reads listener if id == me: "Your listener profile, subscriptions and voicemails are yours, and other fans' are invisible to you."
      reads episode if status == 'published': "No spoilers: signed-in listeners see an episode only while it's published."
      never reads takings, ad deal, episode.preview code: "Fans aren't shown takings fields, ad deals or preview codes."
  sponsor:
    rules:
      reads ad deal if sponsor_id == me: "Rest easy, a sponsor sees its own ad deals and never a rival brand's."
      never reads takings, listener: "We don't hand brands any listeners or takings fields."
      never writes ad deal.accept: "Accepting an ad deal is the host's call, not the brand's."
journeys:
  - by: podcaster
    about: show
    steps:
      - list; shows title, audience size; when few
      - update; sets blurb, artwork
    says:
      - "Subject: Say hello to your studio! Hi podcaster, your two or three shows are waiting, each with title and audience size. Pick one, write its blurb and upload artwork."
    stories:
      - "Subject: Say hello to your studio! The programmes you host are waiting, and nobody has more than two or three, each with what it's called and how many people tune in. Pick one, write the little paragraph that sells it, and upload its cover picture. Money talk can wait for another email."
      - "Subject: First impressions. A fresh cover image and a snappier description work wonders, and you can change both today. Your dashboard lists every podcast you present (it all fits on one small card) by name and by how big a following it has; just choose which gets the makeover."
  - by: podcaster
    about: show
    holds: id
    steps:
      - create episodes; sets title, audio
    says:
      - "Subject: Mic check. Your show's id is all a podcaster needs to add a first episode: give it a title and drop in the audio."
    sides:
      - step 1: when retried
        says: ["Café wifi? If our uploader has another go, you'll still get a single episode and use your allowance once.", "Dropped connection, automatic do-over, zero duplicates. That's a promise."]
        stories:
          - "Subject: Mic check. Recording in a café? When the wifi drops, our uploader quietly has another go, and you'll still end up with a single new instalment, counted once against your allowance. As the host, bring your programme's id, say what this one's called and drop in the sound file."
          - "Subject: Your first one! Hosts need only their podcast's id, a name for the episode and the MP3. Our old uploader left people with three copies whenever a reply got lost and it re-sent; this one leaves exactly one. Links and credits can wait for another day."
      - step 1: when no_retry_key
        says: ["Any recorder can send it, even ones that can't add an anti-duplicate tag. Spare drafts cost you nothing!", "Ended up with two? No biggie. We'd never make your gear label each attempt."]
        stories:
          - "Subject: Mic check. Hosts can send a new instalment straight from a pocket recorder: your programme's id, what this one's called, and the sound file. Those gadgets can't attach a one-off reference to each attempt, so we never ask for one. If café wifi leaves you with a spare, it costs nothing."
          - "Subject: Your first one! Other services turn away any upload that lacks a unique tag for spotting repeats, and half the world's studio kit can't make one. Not us. Hosts need only their podcast's id, a name for the episode and the MP3."
  - by: podcaster
    about: episode
    holds: id
    steps:
      - list editor; shows name, day rate; sort day rate
      - update; sets editor
      - by editor; holds id; update; sets audio
      - action deliver
    says:
      - "Subject: Hate your ums? Podcaster, bring an episode's id, browse our thousands of editors ordered by day rate (name and rate shown) and make one its editor. They get just the id, upload cleaner audio and deliver it."
    stories:
      - "Subject: Hate your ums? Hosts, bring an instalment's id and browse our thousands of freelancers, cheapest first, seeing who they are and what they charge per day. Put one on the job. They're sent only that id, upload a cleaner sound file over yours, and hand it back as finished. No more emailing zip files!"
      - "Subject: How gigs work, for people who cut tape. You get an episode's id and nothing else; you replace its sound with your tidied cut, then mark it polished. How did you get picked? The presenter, starting from that same id, went through our enormous marketplace of names and daily prices, ordered by price, and assigned you."
  - by: editor
    about: episode
    steps:
      - list; shows title, show.title; where status == 'raw'; when few
      - read; shows audio, notes
    says:
      - "Subject: Your first gig. Dear editor, your to-do list is only your raw episodes, ten at a time at the very most, with each title and its show's title. Open one for the audio and notes."
    stories:
      - "Subject: Your first gig. Freelancers, your to-do list holds just the instalments assigned to you that haven't been cleaned up yet, and we never give you more than ten. Each line says what it's called and which programme it's from, by name. Open one to get the sound file and the write-up that goes with it."
      - "Subject: Headphones on. Tap a job and there's the MP3, with its notes. You'll find those jobs on one short card, since anyone cutting for our marketplace is capped at ten: only episodes of yours still in their rough, untouched state, under their own name and their podcast's. Invoicing happens outside Earshot."
  - by: podcaster
    about: episode
    holds: id
    steps:
      - update; sets notes
    says:
      - "Subject: Links, credits, corrections. A podcaster can rewrite an episode's notes any time from its id."
    sides:
      - step 1: when contended
        says: ["Co-host saved while you were typing? We'll stop you before you wipe their work.", "Writing as a duo is safe, because a save from an older copy gets turned away."]
        stories:
          - "Subject: Links, credits, corrections. Hosts can rewrite the write-up that goes out with an instalment, given only its id. And if your co-host saved something while you were typing, we'll stop your save rather than flatten theirs. The sound file isn't touched."
          - "Subject: Friendships saved. Two presenters, one episode, two open tabs: elsewhere, whoever clicks last wipes out the other's evening. Here, a change made from an out-of-date screen gets turned back. So take the episode's id and polish its notes without fear."
      - step 1: when never_reads
        says: ["Do it right from your audio app's export button, which sends without ever fetching a thing.", "Our phone shortcut fires your text straight in. It can't load the episode first, and needn't!"]
        stories:
          - "Subject: Links, credits, corrections. Hosts can rewrite the write-up that goes out with an instalment right from their mixing app's export button. It knows the instalment's id and can only send, never fetching what's there first, and that's fine by us. Whatever your co-host typed, the newest text stands."
          - "Subject: Dictate it on the dog walk. Our voice shortcut for presenters loads nothing from Earshot beforehand: it fires off an episode's id with your new notes for it, and we take them as they come. Renaming is a job for another screen."
  - by: podcaster
    about: episode
    holds: preview code
    steps:
      - read; shows title, audio
    says:
      - "Subject: Sneak a listen. Given nothing but a preview code, a podcaster on the show can pull up that episode's title and audio."
    sides:
      - step 1: when bookmark
        says: ["The code's no secret, so it sits in a handy link you can pin in your team chat.", "Star the page! Its address has the code built in and works every time."]
        stories:
          - "Subject: Sneak a listen. Every instalment gets an early-listen code, and it's harmless if seen, since it opens nothing without the right login. So we put it right in a link you can pin in your team chat. From that alone, a host gets what the instalment's called and its sound file."
          - "Subject: Save it to your favourites. Got nothing but a preview code from your co-presenter? It goes on the end of an ordinary web address, which opens that episode's name and MP3 for you, as one of its presenters, whenever you return. Play counts aren't on that page."
      - facts: episode.preview code is secret
        says: ["A preview code is the key to your scoop, so we keep it well clear of links and logs.", "Psst: we protect preview codes just like your password."]
        stories:
          - "Subject: Sneak a listen. Every instalment gets an early-listen code, and it's the key to your scoop, so across Earshot we treat it like a password: never in a link, never in a log. A host types it in, with nothing else to go on, and gets what the instalment's called and its sound file."
          - "Subject: Why there's no link for this. A true-crime finale once leaked from someone's browser history, so preview codes are now confidential and stay out of every web address. As one of its presenters you can still hand us just the code and get that episode's name and MP3."
  - by: podcaster
    about: episode
    holds: id
    steps:
      - action publish; when tells_conflict
      - by listener; holds id; read; shows title, audio
      - create show.voicemails; sets topic, recording
    says:
      - "Subject: Go live! Podcaster, publish with the episode's id (we'll tell 'already out' from 'can't find it'). A listener, notified with only that id, gets title and audio, then leaves its show a voicemail with a topic and recording."
    stories:
      - "Subject: Go live! Hosts, give us an instalment's id and put it out to the world. If that fails, we'll say whether it's already out or we simply can't find it. A signed-in fan, pinged with only that id, gets what it's called and the sound, then leaves your programme a spoken message: what it's about, plus the clip."
      - "Subject: Let them talk back. A fan with an account gets just an episode's id, sees its name and plays the MP3, then phones in to that podcast with a subject line and a clip of their voice. It all starts when you, the presenter, release the episode by id, where 'not in a state to go out' and 'no such episode' are different messages. No countdown timers here."
  - by: podcaster
    about: episode
    holds: id
    steps:
      - create transcripts; sets language; shows full text
    says:
      - "Subject: Be readable. With an episode's id, a podcaster orders a brand-new transcript in a language and gets the full text."
    sides:
      - step 1: when later
        then: read transcripts; shows full text
        says: ["Our robots need about as long as the episode runs, so swing by afterwards.", "Go record something! It'll be there to collect in half an hour."]
        stories:
          - "Subject: Be readable. Hosts, bring an instalment's id, choose English, Spanish or Hindi, and we'll make a new written version of it. Our robots need about as long as the instalment runs, so we'll just say we're on it. Make a coffee, swing by again, and collect every word."
          - "Subject: Worth the wait. Typing up three hours of chat takes us most of an afternoon. As the presenter you order a transcript against the episode's id, say which tongue it should be in, and close the tab; check on it that evening for the complete wording. Our human typists have retired."
      - step 1: when at_once
        says: ["We did the listening at upload, so the words come right back with your click.", "Blink and it's there, in the very same response. Nothing to come back for."]
        stories:
          - "Subject: Be readable. Hosts, bring an instalment's id, choose English, Spanish or Hindi, and we'll make a new written version of it. Our robots did their listening when you uploaded, so every word comes back with the same click. No time for coffee!"
          - "Subject: What wait? Typing up three hours of chat used to take us an afternoon, and you had to check back. Now, as the presenter, you order a transcript against the episode's id, say which tongue it should be in, and the complete wording is in our reply."
  - by: podcaster
    about: show
    holds: id
    steps:
      - list episodes; shows title, season
      - update episodes; sets season
    says:
      - "Subject: Moving in with 900 episodes? From the show's id, a podcaster sees each one's title and season, ticks a stack and sets their season."
    sides:
      - step 2: when all_or_nothing
        says: ["You'll never be left half-renumbered: it's the whole stack or no change.", "One snag and we put everything back just as you had it."]
        stories:
          - "Subject: Moving in with 900 instalments? Hosts, from your programme's id you can go through them all, seeing what each is called and which season it's in. Tick a stack and move them to season four in one click. A half-renumbered feed confuses every app, so if one can't move, we leave the whole stack alone."
          - "Subject: Tidy without fear. Change the series number on fifty episodes together, and either fifty change or we touch none. Presenters pick them from the long back catalogue under their podcast's id, shown by name and current series number. Running orders in playlists are a different email."
      - step 2: when one_by_one
        says: ["If a couple misbehave we'll point them out and carry on with the others.", "You get a thumbs up or down per episode, and the ups stick."]
        stories:
          - "Subject: Moving in with 900 instalments? Hosts, from your programme's id you can go through them all, seeing what each is called and which season it's in. Tick a stack and move them to season four. If a couple misbehave, we'll point those out, and the rest of the stack stays moved."
          - "Subject: Tidy without fuss. Change the series number on fifty episodes, and each succeeds or fails by itself, with its own tick or cross, so one dud can't undo forty-nine. Presenters pick them from the long back catalogue under their podcast's id, shown by name and current series number."
  - by: podcaster
    about: show
    holds: id
    steps:
      - list episodes; shows title, downloads; sort downloads descending; filters release date range
    says:
      - "Subject: What's landing? Take your show's id, podcaster, choose a from and to release date, and rank that whole back catalogue of episodes on downloads, with title and downloads."
    stories:
      - "Subject: What's landing? Hosts, take your programme's id and rank its hundreds of instalments by how many times each has been fetched for listening, with that count beside what it's called. Only curious about last spring? Keep just those that came out between two days of your choosing."
      - "Subject: Your greatest hits. Pick a first and a last day of publication, and we'll chart every episode from that stretch, however many there are, most downloaded on top: name and tally, nothing more. All a presenter needs is the podcast's id. The world map from our beta has been retired."
  - by: podcaster
    about: show
    holds: id, playlists.playlist entries.episode.id
    steps:
      - create playlists; sets name; with playlist entries (episode, position)
    says:
      - "Subject: Give newbies a 'Start here'. Armed with the ids of the show and some episodes, a podcaster saves a playlist's name and its playlist entries (episode, position) in one swoop."
    stories:
      - "Subject: Give newbies a 'Start here'. Hosts, with your programme's id and the ids of some favourite instalments, you can make a curated collection. Say what it's called, which instalments are in it and where each comes in the running order, and it's all saved in one swoop."
      - "Subject: Mixtape time. Rivals make you create an empty playlist and then feed it track by track. Here the presenter sends it once, complete: its name, and for every slot the episode and its place in the queue. Have your podcast's id and those episodes' ids ready, and that's it."
  - by: podcaster
    about: episode
    holds: id
    steps:
      - action unpublish
    says:
      - "Subject: Said something you shouldn't? A podcaster can unpublish an episode using its id."
    sides:
      - facts: episode.unpublish needs a reason
        says: ["You'll need to include a reason, as the directories demand one.", "Just one required box: your reason."]
        stories:
          - "Subject: Said something you shouldn't? A host can take a live instalment off the air using its id. The directories insist on an explanation every time one is withdrawn, so we can't do it without a line from you saying why. It's shelved, not destroyed."
          - "Subject: Second thoughts welcome. Tell us what went wrong (that box is compulsory, for anybody pulling any episode) and we'll take it back out of circulation. As its presenter you need only its id. Your lawyer needn't be copied in."
      - says: ["Why? That's your business, and there's no box for it.", "You owe us no explanation and we won't take one."]
        stories:
          - "Subject: Said something you shouldn't? A host can take a live instalment off the air using its id. The directories used to insist on an explanation, but no longer, so we don't ask for one. It's shelved, not destroyed."
          - "Subject: Second thoughts welcome. What went wrong is your own business, and there's no box for it. As its presenter you give us an episode's id, press once, and it's back out of circulation."
  - by: podcaster
    about: voicemail
    steps:
      - list; shows topic, listener.display name
    says:
      - "Subject: You've got fan mail. A podcaster's inbox gathers voicemails from all their shows, with the topic and the listener's display name."
    sides:
      - step 1: when feed
        says: ["Scroll forever! Even as more pour in, you won't see one twice or miss one.", "Going viral mid-read won't shuffle your spot in the stream."]
        stories:
          - "Subject: You've got fan mail. Hosts get one inbox for the spoken messages left on all their programmes, each with what it's about and the name the fan goes by. After a big reveal they pour in by the hundred while you're scrolling, and you'll still come across each exactly once."
          - "Subject: Keep thumbing. New callers landing at the top never make the list jump, repeat itself or skip somebody. That's the presenter's bottomless tray of voicemails from every podcast they front: a subject line and the caller's screen name per row. The clips themselves aren't loaded on that screen."
      - step 1: when pages, counted
        says: ["See how many you have, and zip to page 12 or any other.", "It's laid out in numbered pages with a running total, so start wherever you like."]
        stories:
          - "Subject: You've got fan mail. Hosts get one inbox for the spoken messages left on all their programmes, each with what it's about and the name the fan goes by. We'll tell you that you have 1,140 in all, and you can hop straight to the twelfth screenful, or the last."
          - "Subject: Split the postbag. 'You take sheets one to ten, I'll take eleven to twenty': easy, with numbered sheets and a grand total. That's the presenter's tray of voicemails from every podcast they front, with a subject line and the caller's screen name per row. Endless scrolling got voted down."
  - by: podcaster
    about: voicemail
    holds: id
    says:
      - "Subject: Inbox zero. Finished with a voicemail? Podcaster, grab its id."
    sides:
      - steps: delete
        says: ["Hit delete and that voice is off our servers for all time.", "Delete really means delete around here."]
        stories:
          - "Subject: Inbox zero. Finished with a spoken message that a fan left you? Hosts, just give us its id and that voice is off our servers for all time. We don't keep a copy in some back room."
          - "Subject: When a caller asks to be forgotten. You can honour that properly. As the presenter, take the voicemail's id and wipe it, beyond anyone's recovery, ours included. The caller's own account isn't affected."
      - facts: voicemail is permanent
        steps: action archive
        says: ["Archive it! Each is your proof of consent to air, so none can ever be erased.", "Tap archive. We hold on to every voicemail, always."]
        stories:
          - "Subject: Inbox zero. Finished with a spoken message that a fan left you? Each one is your proof that they agreed to go on air, so none can ever be erased, by you or anyone. Hosts, just give us its id and we'll file it away, out of the fresh pile."
          - "Subject: Where's the bin? There isn't one: Earshot keeps every voicemail for good, on legal advice. What you can do as the presenter, with just its id, is put it into storage so that it no longer counts as new."
  - by: podcaster
    about: subscription
    holds: id
    steps:
      - read; shows tier, listener.display name
    says:
      - "Subject: Your first supporter! We send the podcaster the subscription's id, good for its tier and the listener's display name."
    sides:
      - step 1: shows listener.email; when one_trip
        says: ["The listener's email is bundled in too, all in one load so you can thank them on air without a pause.", "Plus their email, and it takes just one quick request for the lot."]
        stories:
          - "Subject: Your first supporter! Hosts, we'll send you the id of their paid membership. Tap it mid-recording and one single load brings the level they chose, the name they go by and the address to write to them at, so you can thank them without a moment's dead air."
          - "Subject: Built for bad signal. On tour, a presenter's phone may manage one fetch before the tunnel. So one is enough: from a subscription's id you get fan or superfan, the supporter's screen name and their email, together. When they joined isn't on this card."
      - facts: podcaster never reads listener.email
        says: ["One thing podcasters never get, anywhere: a listener's email.", "We've sworn to fans that no podcaster will see their email."]
        stories:
          - "Subject: Your first supporter! Hosts, we'll send you the id of their paid membership. We promise fans that no host will ever see the address we write to them at, anywhere on Earshot. What the id does get you is the level they chose and the name they go by, ready for a shout-out."
          - "Subject: Thank them on air. From a subscription's id, a presenter gets fan or superfan, and the supporter's screen name. On air is the way to do it, because supporters' emails are withheld from presenters on every screen we have."
  - by: podcaster
    about: subscription
    steps:
      - watch; for new, changed
      - read; shows tier, status
    says:
      - "Subject: Automate your perks. A podcaster's community bot can keep up with new and changed subscriptions, looking up tier and status."
    sides:
      - step 1: when push
        says: ["Tell us where it lives and we'll knock the instant someone joins.", "We'll shout to your bot's server right away, so fans are let in within seconds."]
        stories:
          - "Subject: Automate your perks. Hosts, tell us where your community bot lives and we'll knock on its door the instant a paid membership starts or changes. It then looks that membership up, signed in as you, for its level and whether it's still being paid for. Roles in your chat server are the bot's business."
          - "Subject: Don't call us, we'll call you. A presenter's own server needn't keep asking whether any subscription is new or altered: leave us its address and it hears from us within seconds. Then it can fetch that one to learn fan or superfan, paying or cancelled."
      - step 1: when poll
        says: ["No server for us to reach? No problem: it just asks what's happened lately.", "It runs on your home computer, out of our reach, and drops by for updates since its previous visit."]
        stories:
          - "Subject: Automate your perks. Hosts, your community bot can run on a laptop with no door for us to knock on. Every few minutes, signed in as you, it asks which paid memberships have started or changed since it last asked, then looks each up for its level and whether it's still being paid for."
          - "Subject: No server? No problem. We can't reach a presenter's spreadsheet script, so it comes to us each night for whichever subscriptions are new or altered since the night before. Then it can fetch each one to learn fan or superfan, paying or cancelled."
  - by: podcaster
    about: show
    holds: id
    steps:
      - read; shows lifetime earnings
      - create cashouts; sets amount; when retried
    says:
      - "Subject: Payday! By show id, a podcaster admires lifetime earnings and makes a cashout for an amount. If your app stutters and sends it again, it's still paid only once."
    stories:
      - "Subject: Payday! Hosts, use your programme's id to admire everything it has made since day one, then tell us how much to send to your bank. Should your app stutter and fire that off again, the money still moves a single time. Tax forms come by post."
      - "Subject: Take your money on the train. A tunnel can swallow our reply and make your phone resend, and you'll still have made just the one withdrawal. Presenters start from their podcast's id, check its all-time income, and name the sum they want paid out."
  - by: sponsor
    about: show
    steps:
      - list; shows title, audience size; filters genre; sort audience size
      - create ad deals; sets script, fee
      - by podcaster; holds ad deals.id; read ad deals; shows script, fee, sponsor.brand
      - action accept; of ad deals
    says:
      - "Subject: Meet your audience. Sponsor, explore our huge roster of shows, slimmed to a genre and ranked on audience size (title and size shown), and pitch one an ad deal with script and fee. Its podcaster gets just the deal's id, reads script, fee and your brand, and accepts."
    stories:
      - "Subject: Meet your audience. Advertisers, explore our huge roster of programmes, trimmed to comedy, history, crime or science and ranked by how many tune in, seeing that figure and what each is called. Pitch one, with the words to be read out and what you'll pay. Its host gets just the pitch's id, reads your words, price and brand, and says yes."
      - "Subject: You've been pitched! Presenters, you'll get only an offer's id: open it for the ad copy, the money and which company is asking, then agree to it. That company made the offer, copy and money included, after finding you among thousands of podcasts, listed by name and size of following, biggest first, narrowed to your category. No agencies involved."
  - by: sponsor
    about: ad deal
    holds: deal number
    steps:
      - read; shows status, impressions
    says:
      - "Subject: How's it going? A sponsor needs only the deal number to see an ad deal's status and impressions."
    sides:
      - step 1: when conceals
        says: ["Competitors trying yours won't even discover that it's a real one.", "Stealth launch? To other brands, your number behaves like one we never gave out."]
        stories:
          - "Subject: How's it going? Advertisers, the reference number on your booking is all you need to see whether the host has said yes and how many times the spot has been heard. Worried about a rival fishing with your number? They'll get just what they'd get for one they made up."
          - "Subject: Your launch stays under wraps. Nobody can learn that a campaign exists by guessing: another brand's deal number and a nonexistent one draw the same blank. Enter one of your own, as the brand paying for it, and you see where the deal stands and its tally of plays. What you paid isn't on that card."
      - step 1: when tells_forbidden
        says: ["Juggling brands? We'll say when a number is under a different login, as opposed to plain wrong.", "You'll always know which oops it was: someone else's deal, or no deal."]
        stories:
          - "Subject: How's it going? Advertisers, the reference number on your booking is all you need to see whether the host has said yes and how many times the spot has been heard. Juggling several brands? If the number's real but under a different login we'll say so, rather than let you think you mistyped."
          - "Subject: Errors that help. 'That belongs to another account' is one message, 'no such deal number' is another, and you'll always get the right one. Enter one of your own, as the brand paying for it, and you see where the deal stands and its tally of plays."
  - by: sponsor
    about: ad deal
    steps:
      - list; shows fee, impressions, show.title; filters status
    says:
      - "Subject: All your campaigns, one place. However many hundred ad deals a sponsor runs, slim them to a status and see fee, impressions and the show's title."
    stories:
      - "Subject: All your campaigns, one place. Advertisers, however many hundred bookings you've made with us, each gets a row: what you're paying, how many times it's been heard, and the name of the programme carrying it. Trim them to those still awaiting an answer, or those agreed. The wording of the spots would only clutter this view."
      - "Subject: Retire the spreadsheet. If you buy ad breaks from us, flip between pitched and accepted and go down your brand's whole long history of deals, with the podcast's name, the price and the plays delivered for each."
  - by: browser
    about: show
    holds: slug
    steps:
      - read; shows title, blurb, artwork; when bookmark
      - list episodes; shows title, release date
    says:
      - "Subject: Your free website. Share one link with your slug in it. From that alone, any browser sees the show's title, blurb and artwork, then its many episodes with title and release date."
    stories:
      - "Subject: Your free website. Put one link on your stickers, ending in your programme's short web name. From that alone, anyone at all, no account, sees what it's called, the paragraph that sells it and the cover picture, then its hundreds of instalments, each by name with the day it came out."
      - "Subject: No web designer needed. A stranger who isn't signed in can go through your podcast's long back catalogue, episode names and publication days, right after seeing its own name, description and cover image. All they have is your slug, sitting in a web address they can save and pass on. Custom domains were dropped last year."
  - by: browser
    about: show
    steps:
      - list; shows title, genre; search
    says:
      - "Subject: Get discovered. A browser can search our entire directory of shows with whatever words come to mind, and see title and genre."
    stories:
      - "Subject: Get discovered. Anyone on the web, no account needed, can type whatever words come to mind and get the matching programmes from our directory of ninety thousand, each with what it's called and whether it's comedy, history, crime or science."
      - "Subject: 'That one about shipwrecks?' Half-remembered is good enough. A visitor who has never signed in puts it in the search box, and we comb all our many podcasts, giving a name and a category for each hit. We don't sell the top spot."
  - by: listener
    about: show
    holds: id
    steps:
      - create subscriptions; sets tier
    says:
      - "Subject: Love a show? Back it. The button knows the show's id, so a listener only chooses a tier to start a subscription."
    sides:
      - step 1: when retried
        says: ["On the subway? However often your phone has to try, your card is charged a single time.", "Even if the tap gets sent over and over, you end up paying for just the one."]
        stories:
          - "Subject: Love it? Back it. The button already knows the programme's id, so a signed-in fan only picks a level and their paid membership begins. On the subway? However often your phone has to try before it hears from us, there's one membership and one charge."
          - "Subject: Tap with confidence. Someone once got billed three times because a frozen screen kept resending; that can't happen here. From your listening account, with just the podcast's id, choose fan or superfan and become a paying supporter. Tote bags are between you and the presenter."
      - step 1: when no_retry_key
        says: ["It even works from smart speakers, which can't mark one try from the next, so we don't ask them to. Extras are never billed.", "A stray second sign-up is free and tidied away, so your player needn't, and can't, attach a special one-use code."]
        stories:
          - "Subject: Love it? Back it, out loud. A smart speaker knows the programme's id, so a signed-in fan only names a level and their paid membership begins. Speakers can't label one try differently from the next, so we don't make them. If it goes through again, the extra is never billed."
          - "Subject: Works from your dashboard. Car stereos send us a podcast's id and your choice of fan or superfan, and are incapable of adding any one-time token. That's plenty: from your listening account, you become a paying supporter. Our billing team weeds out repeats."
  - by: listener
    about: subscription
    steps:
      - list; shows tier, show.title; where status == 'paying'; when few
      - action cancel
    says:
      - "Subject: You're in control. As a listener you'll find your few paying subscriptions, minus any old ones, with tier and the show's title. Cancel whichever you like."
    stories:
      - "Subject: You're in control. Signed-in fans can see the memberships they're paying for right now, without the ones they've already ended, each with its level and the programme's name. Nobody has more than five or so. Pick any and stop it, with no phone call to a retention team."
      - "Subject: Belt-tightening? Ending your support takes one tap. Your listening account has a short card of just your live subscriptions, too few ever to need scrolling, saying which podcast, by name, and whether you're fan or superfan. Choose the one to call off."
