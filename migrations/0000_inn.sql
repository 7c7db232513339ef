CREATE TABLE `conversations` (
	`id` text PRIMARY KEY NOT NULL,
	`npc` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `deadlines` (
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`kind`, `key`)
);
--> statement-breakpoint
CREATE INDEX `deadlines_in_order` ON `deadlines` (`at`,`kind`,`key`);--> statement-breakpoint
CREATE TABLE `inn` (
	`id` integer PRIMARY KEY NOT NULL,
	`random` text NOT NULL,
	`epoch` integer NOT NULL,
	`day_length` integer NOT NULL,
	`tick` integer NOT NULL,
	`paused_at` integer,
	`played_at` integer NOT NULL,
	`dormant` integer NOT NULL,
	`soonest` integer,
	`posting` integer NOT NULL,
	`next_due` integer,
	`renown` integer NOT NULL,
	`milestones` text NOT NULL,
	`edition` text NOT NULL,
	`suspicion` integer NOT NULL,
	`event` text,
	`event_ends` integer NOT NULL,
	CONSTRAINT "one_inn" CHECK("inn"."id" = 1)
);
--> statement-breakpoint
CREATE TABLE `ledger` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`reason` text NOT NULL,
	`asset` text NOT NULL,
	`thing_id` integer,
	`quantity` integer NOT NULL,
	`source` text,
	`target` text,
	CONSTRAINT "some_quantity" CHECK("ledger"."quantity" > 0)
);
--> statement-breakpoint
CREATE TABLE `openings` (
	`thing_id` integer NOT NULL,
	`account` text NOT NULL,
	`asset` text NOT NULL,
	`quantity` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `openings_by_holding` ON `openings` (`thing_id`,`account`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`subject` text NOT NULL,
	`key` integer NOT NULL,
	`channel_id` text NOT NULL,
	`message_id` text,
	`nonce` text NOT NULL,
	`revision` integer NOT NULL,
	`sent` integer NOT NULL,
	`status` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`employer` text,
	`revision` integer NOT NULL,
	`stack` text NOT NULL,
	`lapsing` integer NOT NULL,
	`news` text NOT NULL,
	`candles` integer NOT NULL,
	`candles_at` integer NOT NULL,
	`prologue` text NOT NULL,
	`suspicion` integer NOT NULL,
	`gear` text NOT NULL,
	`party` text NOT NULL,
	`boosts` text NOT NULL,
	`settings` text NOT NULL,
	`wounds` integer NOT NULL,
	`wounded_on` integer NOT NULL,
	`shift` text NOT NULL,
	`played_at` integer NOT NULL,
	`missed_since` integer,
	CONSTRAINT "candles_in_hand" CHECK("players"."candles" >= 0)
);
--> statement-breakpoint
CREATE TABLE `purses` (
	`player_id` text PRIMARY KEY NOT NULL,
	`coins` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "coins_in_range" CHECK("purses"."coins" between 0 and 1000000000)
);
--> statement-breakpoint
CREATE TABLE `debt` (
	`id` integer PRIMARY KEY NOT NULL,
	`paid` integer NOT NULL,
	`size` integer NOT NULL,
	`counted` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `scores` (
	`player_id` text NOT NULL,
	`board` text NOT NULL,
	`score` integer NOT NULL,
	PRIMARY KEY(`player_id`, `board`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `scores_in_order` ON `scores` (`board`,`score`);--> statement-breakpoint
CREATE TABLE `tallies` (
	`player_id` text NOT NULL,
	`deed` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`player_id`, `deed`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `undertakings` (
	`player_id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`stage` integer NOT NULL,
	`from` text NOT NULL,
	`done` integer NOT NULL,
	PRIMARY KEY(`player_id`, `kind`, `name`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `rambles` (
	`player_id` text PRIMARY KEY NOT NULL,
	`dusk` integer NOT NULL,
	`spent` integer NOT NULL,
	`pursuits` text NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `admin_acts` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`admin_id` text NOT NULL,
	`about_id` text,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `leavers` (
	`id` text PRIMARY KEY NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `reminders` (
	`id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`armed` integer NOT NULL,
	`post` integer,
	FOREIGN KEY (`id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `revision_floor` (
	`id` integer PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `drafts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` integer NOT NULL,
	`admin_id` text NOT NULL,
	`body` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `keepsakes` (
	`id` text PRIMARY KEY NOT NULL,
	`item` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `live_pack` (
	`id` integer PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`release` text NOT NULL,
	`edition` text NOT NULL,
	`problems` text NOT NULL,
	`overlay` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `pack_versions` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`admin_id` text NOT NULL,
	`summary` text NOT NULL,
	`size` integer NOT NULL,
	`texts` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `bonds` (
	`id` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`npc` text NOT NULL,
	`trust` integer NOT NULL,
	`heard` text NOT NULL,
	`today` text NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `bonds_by_player` ON `bonds` (`player_id`);--> statement-breakpoint
CREATE INDEX `bonds_by_person` ON `bonds` (`npc`);--> statement-breakpoint
CREATE TABLE `flags` (
	`player_id` text NOT NULL,
	`subject` text NOT NULL,
	`name` text NOT NULL,
	`day` integer NOT NULL,
	PRIMARY KEY(`player_id`, `subject`, `name`)
);
--> statement-breakpoint
CREATE INDEX `flags_by_subject` ON `flags` (`subject`);--> statement-breakpoint
CREATE TABLE `losses` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`player_id` text NOT NULL,
	`accuser` text NOT NULL,
	`dialog` text NOT NULL,
	`odds` integer NOT NULL,
	`noticed` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `losses_by_player` ON `losses` (`player_id`);--> statement-breakpoint
CREATE INDEX `losses_by_notice` ON `losses` (`noticed`);--> statement-breakpoint
CREATE TABLE `secrets` (
	`player_id` text NOT NULL,
	`guest_id` integer NOT NULL,
	`about` text NOT NULL,
	FOREIGN KEY (`guest_id`) REFERENCES `guests`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `secrets_by_guest` ON `secrets` (`guest_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `secrets_player_id_guest_id_about_unique` ON `secrets` (`player_id`,`guest_id`,`about`);--> statement-breakpoint
CREATE TABLE `tidings` (
	`id` integer PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`at` integer NOT NULL,
	`story` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `tidings_by_reader` ON `tidings` (`player_id`,`at`);--> statement-breakpoint
CREATE TABLE `crews` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`target` text,
	`stage` text NOT NULL,
	`seats` text NOT NULL,
	`common` text NOT NULL,
	`since` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `finds` (
	`id` text PRIMARY KEY NOT NULL,
	`bits` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `stars` (
	`id` integer PRIMARY KEY NOT NULL,
	`map` text NOT NULL,
	`x` integer NOT NULL,
	`y` integer NOT NULL,
	`gone` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`coins` integer NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "savings_in_range" CHECK("accounts"."coins" between 1 and 1000000000)
);
--> statement-breakpoint
CREATE TABLE `rations` (
	`player_id` text NOT NULL,
	`what` text NOT NULL,
	`day` integer NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`player_id`, `what`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `guests` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`archetype` text NOT NULL,
	`name` text NOT NULL,
	`face` text NOT NULL,
	`person` text,
	`topics` text NOT NULL,
	`supper` text NOT NULL,
	`prize_id` integer,
	`traits` text NOT NULL,
	`room` text NOT NULL,
	`mark_of` text,
	`crew_id` integer,
	`disturbed_by` integer NOT NULL,
	`leaves_on` integer,
	`naps` text,
	`wariness` integer NOT NULL,
	`bed` text NOT NULL,
	`visited_by` integer,
	FOREIGN KEY (`mark_of`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`crew_id`) REFERENCES `crews`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`visited_by`) REFERENCES `outings`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_mark_a_room` ON `guests` (`mark_of`,`room`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_guest_a_room` ON `guests` (`room`) WHERE "guests"."mark_of" is null and "guests"."crew_id" is null;--> statement-breakpoint
CREATE INDEX `guests_by_crew` ON `guests` (`crew_id`);--> statement-breakpoint
CREATE INDEX `guests_by_disturber` ON `guests` (`disturbed_by`);--> statement-breakpoint
CREATE INDEX `guests_by_visitor` ON `guests` (`visited_by`);--> statement-breakpoint
CREATE TABLE `outings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`phase` text NOT NULL,
	`noise` integer NOT NULL,
	`dog_stirred` integer NOT NULL,
	`crew_id` integer,
	FOREIGN KEY (`crew_id`) REFERENCES `crews`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `containers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`player_id` text,
	`guest_id` integer,
	`thing_id` integer,
	`crew_id` integer,
	`map` text,
	`role` text NOT NULL,
	`open` integer NOT NULL,
	`locked` integer NOT NULL,
	`tags` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`guest_id`) REFERENCES `guests`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`thing_id`) REFERENCES `things`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`crew_id`) REFERENCES `crews`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "one_owner" CHECK(("containers"."player_id" is not null) + ("containers"."guest_id" is not null) + ("containers"."thing_id" is not null) + ("containers"."crew_id" is not null) + ("containers"."map" is not null) = 1)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `containers_by_player` ON `containers` (`player_id`,`role`);--> statement-breakpoint
CREATE UNIQUE INDEX `containers_by_guest` ON `containers` (`guest_id`,`role`);--> statement-breakpoint
CREATE UNIQUE INDEX `containers_by_crew` ON `containers` (`crew_id`,`role`);--> statement-breakpoint
CREATE UNIQUE INDEX `containers_by_map` ON `containers` (`map`);--> statement-breakpoint
CREATE UNIQUE INDEX `containers_by_thing` ON `containers` (`thing_id`);--> statement-breakpoint
CREATE TABLE `things` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`item` text NOT NULL,
	`container_id` integer NOT NULL,
	`depth` integer NOT NULL,
	`x` integer NOT NULL,
	`y` integer NOT NULL,
	`turn` integer NOT NULL,
	`tag` integer NOT NULL,
	`known` integer NOT NULL,
	`odds` integer NOT NULL,
	`refers_to` integer,
	`taken_from` integer,
	`cools_on` integer NOT NULL,
	`origin` text,
	`outing_id` integer,
	FOREIGN KEY (`container_id`) REFERENCES `containers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`refers_to`) REFERENCES `things`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`outing_id`) REFERENCES `outings`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `things_by_container` ON `things` (`container_id`,`depth`);--> statement-breakpoint
CREATE INDEX `things_by_kind` ON `things` (`container_id`,`item`);--> statement-breakpoint
CREATE INDEX `things_by_referent` ON `things` (`refers_to`);--> statement-breakpoint
CREATE INDEX `things_by_outing` ON `things` (`outing_id`);--> statement-breakpoint
CREATE TABLE `trades` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`asker_id` text NOT NULL,
	`asked_id` text NOT NULL,
	`sides` text NOT NULL,
	`revision` integer NOT NULL,
	`stage` text NOT NULL,
	`ends_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `trades_by_asker` ON `trades` (`asker_id`);--> statement-breakpoint
CREATE INDEX `trades_by_asked` ON `trades` (`asked_id`);