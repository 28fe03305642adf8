# recipes.gd
static func die(zombie: Reanim) -> void:
	zombie.play("death", 0.2, 60, Reanim.Mode.ONCE)
	await zombie.finished


static func walk_at_a_speed(zombie: Reanim) -> void:
	zombie.play("walk", 0.2, zombie.fps_for_speed("walk", 25))


static func rewind(zombie: Reanim) -> void:
	zombie.phase = 0.5
	zombie.fps = -12


static func step_by_hand(zombie: Reanim) -> void:
	zombie.manual = true
	zombie.advance(0.01)


static func chill(zombie: Reanim) -> void:
	zombie.fps /= 2
	zombie.tint = Color8(75, 75, 255)
	zombie.flash = Color8(75, 75, 255)


static func pin_a_badge(zombie: Reanim) -> void:
	var badge := Sprite2D.new()
	badge.position = zombie.layer_transform("Zombie_body").origin
	zombie.attach(badge, "Zombie_body")


static func stand_among_the_plants(boss: Reanim) -> void:
	boss.set_layers_z_index("Boss_inner*", -1)
	boss.set_layers_z_index("Boss_outer*", 1)
