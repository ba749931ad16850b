class_name Monster
extends CharacterBody2D
## Paces or flies to and fro. The boss chases the hero, and strikes when it is near.

const SPEED := 24.0
## How far a flier strays from its home, in pixels.
const RANGE := 32.0

var _facing := -1.0
var _since_hurt := INF
var _since_strike := 0.0

@onready var _level: Level = get_parent()
@onready var _sprite: AnimatedSprite2D = $Sprite
@onready var _home := position
@onready var _is_boss: bool = get_meta("asset") == "boss"
@onready var _flies: bool = get_meta("asset") in ["bee", "bat"]
@onready var _health := 5 if _is_boss else 1


func _ready() -> void:
	collision_layer = Level.TOUCHABLE


func _physics_process(delta: float) -> void:
	_since_hurt += delta
	_since_strike += delta
	if is_stunned() or _sprite.animation == "attack" and _sprite.is_playing():
		velocity.x = move_toward(velocity.x, 0.0, 300.0 * delta)
		_strike()
	elif _is_boss:
		_chase(_level.hero.position - position)
	else:
		_patrol()
	if _flies and _health > 0:
		velocity.y = 16.0 * sin(3.0 * _since_strike)
	else:
		velocity.y += Hero.GRAVITY * delta
	_sprite.scale.x = _facing
	move_and_slide()


func is_stunned() -> bool:
	return _health == 0 or _since_hurt < 0.45


func hurt(from: Vector2) -> void:
	if is_stunned():
		return
	_health -= 1
	_since_hurt = 0.0
	velocity.x = 90.0 * signf(position.x - from.x)
	_level.shake(2.0)
	Kit.sound("hit")
	Kit.spawn("hit", _level, $Shape.global_position)
	_sprite.play("hurt" if _health > 0 else "die")
	if _health == 0:
		collision_layer = 0
		await _sprite.animation_finished
		Kit.spawn("poof", _level, position)
		if _is_boss:
			_level.finished.emit()
		queue_free()


func _patrol() -> void:
	var at_edge := _level.letter_at(position + Vector2(8.0 * _facing, 2.0)) not in "#="
	var has_strayed := (position.x - _home.x) * _facing > RANGE
	if has_strayed or is_on_wall() or at_edge and not _flies:
		_facing = -_facing
	velocity.x = SPEED * _facing
	_sprite.play("move")


func _chase(to_hero: Vector2) -> void:
	if absf(to_hero.x) > 150.0 or not _level.hero.is_controlled:
		velocity.x = 0.0
		_sprite.play("idle")
		return
	Kit.music("boss")
	_facing = -1.0 if to_hero.x < 0.0 else 1.0
	var has_ground := _level.letter_at(position + Vector2(24.0 * _facing, 2.0)) == "#"
	velocity.x = 1.5 * SPEED * _facing * float(has_ground)
	if absf(to_hero.x) < 48.0 and _since_strike > 1.8:
		_since_strike = 0.0
		_sprite.play("attack", 0.7)
	else:
		_sprite.play("move")


func _strike() -> void:
	if _sprite.animation != "attack" or _sprite.frame != $Sprite/Attack.get_meta("frame"):
		return
	var reach: CollisionShape2D = $Sprite/Attack/Shape
	var blow: Rect2 = reach.global_transform * reach.shape.get_rect()
	if blow.grow(6.0).has_point(_level.hero.get_node("Shape").global_position):
		_level.hero.hurt(position)
