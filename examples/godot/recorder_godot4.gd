# Godot 4. The same as recorder.gd, but NOT RUN: the tests have only Godot 3.
extends Node

@export var path := "res://recording.csv"

var _file: FileAccess
var _steps := 0


func _ready() -> void:
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file == null:
		push_error("Cannot write " + path)
		set_physics_process(false)
		return
	_file.store_line("time,body,x,y,z,qx,qy,qz,qw")


func _physics_process(delta: float) -> void:
	for node in get_tree().get_nodes_in_group("carrysim"):
		var p: Vector3 = node.global_position
		var q: Quaternion = node.global_transform.basis.get_rotation_quaternion()
		var row := PackedStringArray(["%.6f" % (_steps * delta), String(node.name)])
		for value in [p.x, p.y, p.z, q.x, q.y, q.z, q.w]:
			row.append("%.6f" % value)
		_file.store_csv_line(row)
	_steps += 1


func _exit_tree() -> void:
	if _file != null:
		_file.close()
