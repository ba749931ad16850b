class_name Hero
extends CharacterBody2D
## Runs, jumps and fights. Lengths are in pixels and times in seconds.

signal changed
signal died

const HEARTS := 3
const SPEED := 105.0
const ACCELERATION := 1000.0
const GRAVITY := 900.0
const JUMP := 320.0
const SPRING := 440.0
## A jump still counts this long after leaving a ledge, or before landing.
const GRACE := 0.1

var hearts := HEARTS
var coins := 0
var facing := 1.0
var is_controlled := true

var _since_floor := 0.0
var _since_press := INF
var _since_hurt := INF
var _can_cut_jump := false
var _touch := Area2D.new()

@onready var _level: Level = get_parent()
@onready var _sprite: AnimatedSprite2D = $Sprite
@onready var _blade: Area2D = $Sprite/Attack
@onready var _safe_place := position


func _ready() -> void:
	z_index = 1
	collision_layer = 0
	floor_snap_length = 4.0
	floor_constant_speed = true
	_blade.collision_mask = Level.TOUCHABLE
	_touch.collision_mask = Level.TOUCHABLE
	_touch.add_child($Shape.duplicate())
	add_child(_touch)
	_sprite.frame_changed.connect(_on_frame)


func _physics_process(delta: float) -> void:
	_since_floor = 0.0 if is_on_floor() else _since_floor + delta
	_since_press += delta
	_since_hurt += delta
	var push := Input.get_axis("left", "right") if is_controlled else 0.0
	if _since_hurt > 0.2:
		velocity.x = move_toward(velocity.x, push * SPEED, ACCELERATION * delta)
	if is_controlled:
		_act(push)
	# Falling is quicker than rising, and letting go of the button ends a jump early.
	var is_cut := _can_cut_jump and velocity.y < 0 and not Input.is_action_pressed("jump")
	var weight := 3.0 if is_cut else 1.3 if velocity.y > 0 else 1.0
	velocity.y = minf(velocity.y + GRAVITY * weight * delta, 360.0)
	var fall := velocity.y
	move_and_slide()
	position.x = clampf(position.x, 6.0, _level.size.x * Level.TILE - 6.0)
	if is_on_floor() and fall > 200.0:
		Kit.sound("land")
		Kit.spawn("dust", _level, position)
	if is_controlled:
		_feel(fall)
	if is_controlled:
		_animate(push)
	_sprite.visible = hearts == 0 or _since_hurt > 1.2 or fmod(_since_hurt, 0.12) < 0.08


func cheer() -> void:
	is_controlled = false
	_sprite.play("cheer")
	Kit.spawn("confetti", _level, position + Vector2(0, -24))


func hurt(from: Vector2) -> void:
	if _since_hurt < 1.2 or not is_controlled:
		return
	hearts -= 1
	_since_hurt = 0.0
	velocity = Vector2(110.0 * signf(position.x - from.x), -170.0)
	_level.shake(4.0)
	changed.emit()
	Kit.sound("hurt" if hearts > 0 else "die")
	_sprite.play("hurt" if hearts > 0 else "die")
	if hearts == 0:
		is_controlled = false
		get_tree().create_timer(1.2, false).timeout.connect(died.emit)


func _act(push: float) -> void:
	if Input.is_action_just_pressed("jump"):
		_since_press = 0.0
	if _since_press < GRACE and _since_floor < GRACE:
		_leap(JUMP, "jump")
	if push != 0.0 and not _is_playing("attack"):
		facing = signf(push)
		_sprite.scale.x = facing
	if Input.is_action_just_pressed("attack") and not _is_playing("attack"):
		_sprite.play("attack", 1.4)
		Kit.sound("swing")


func _leap(speed: float, sound: String) -> void:
	velocity.y = -speed
	_since_press = INF
	_since_floor = INF
	_can_cut_jump = speed < SPRING
	Kit.sound(sound)


func _feel(fall: float) -> void:
	if _level.letter_at(position - Vector2(0, 4)) == "~":
		_since_hurt = INF
		Kit.spawn("poof", _level, position)
		position = _safe_place
		hurt(position)
	elif is_on_floor() and _has_ground(-20.0) and _has_ground(20.0):
		_safe_place = position
	for other: Node2D in _touch.get_overlapping_bodies() + _touch.get_overlapping_areas():
		match other.get_meta("asset"):
			"coin", "gem", "heart":
				_collect(other)
			"spikes":
				hurt(other.position)
			"spring" when fall > 0.0:
				other.get_node("Sprite").play("bounce")
				_leap(SPRING, "bounce")
			"flag":
				_level.finished.emit()
			_ when other is Monster and fall > 60.0:
				other.hurt(position)
				_leap(JUMP * 0.9, "bounce")
			_ when other is Monster and not other.is_stunned():
				hurt(other.position)


func _has_ground(ahead: float) -> bool:
	return _level.letter_at(position + Vector2(ahead, 2.0)) == "#"


func _collect(item: Node2D) -> void:
	var asset: String = item.get_meta("asset")
	coins += {"coin": 1, "gem": 5}.get(asset, 0)
	hearts = mini(hearts + int(asset == "heart"), HEARTS)
	Kit.sound("coin" if asset == "coin" else "powerup")
	Kit.spawn("pickup", _level, item.position)
	item.queue_free()
	changed.emit()


func _animate(push: float) -> void:
	if _is_playing("attack") and _sprite.frame >= _blade.get_meta("frame"):
		for other: Node2D in _blade.get_overlapping_bodies():
			if other is Monster:
				other.hurt(position)
	if _is_playing("attack") or _is_playing("hurt"):
		return
	var pose := "jump" if velocity.y < 0.0 else "fall"
	if is_on_floor():
		pose = "run" if push != 0.0 else "idle"
	if _sprite.animation != pose:
		_sprite.play(pose)


func _is_playing(animation: String) -> bool:
	return _sprite.animation == animation and _sprite.is_playing()


func _on_frame() -> void:
	if _sprite.frame in get_meta("footfalls").get(_sprite.animation, []):
		Kit.sound("footstep", randf_range(0.9, 1.1))
